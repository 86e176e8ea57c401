// Tells a program's prompts from the rest of its output. With no echo, they all share one line.
import { plainLines } from '../plain-lines.ts';

const ROLL = /\b(roll|ball|throw|shot)\s*#?\s*\d/i;
const FRAME = /\bframe\s*#?\s*\d/i;
const REQUEST = /\b(enter|type|input|how many)\b|\bdone (for|to|when|if)\b|["'(]done\b/i;
/** After a prompt's last mark and one space, or between a sentence and a prompt. */
const PIECE_END = /(?<=[:?>] )|(?<=[:?>])(?![ :?>])|(?<=[.!] ?)(?=Enter\b)/;
const ENDS_AS_PROMPT = /[:?>]\s*$/;
const OF_NAME = /\b(name|done)\b/i;
/** Pins or a name, which some programs write back after the prompt. */
const ECHO = /^\s*(\d|10|[a-z]+)\s*$/i;

export interface Parted {
  readonly prompts: readonly string[];
  /** All else that is not blank, but for a greeting before the first prompt for a name. */
  readonly lines: readonly string[];
}

function isPrompt(piece: string): boolean {
  return REQUEST.test(piece) || (ROLL.test(piece) && ENDS_AS_PROMPT.test(piece));
}

export function asksForRoll(prompt: string): boolean {
  return ROLL.test(prompt) || FRAME.test(prompt);
}

export function partPrompts(output: string): Parted {
  const prompts: string[] = [];
  const lines: string[] = [];
  const keep = (line: string): void => {
    if (line.trim() !== '') lines.push(line);
  };
  for (const line of plainLines(output)) {
    let rest = '';
    let followsPrompt = false;
    for (const piece of line.split(PIECE_END)) {
      followsPrompt = isPrompt(piece) || (followsPrompt && ECHO.test(piece));
      if (!followsPrompt) rest += piece;
      else if (isPrompt(piece)) {
        keep(rest);
        if (prompts.length === 0 && OF_NAME.test(piece)) lines.length = 0;
        prompts.push(piece.trim());
        rest = '';
      }
    }
    keep(rest);
  }
  return { prompts, lines };
}
