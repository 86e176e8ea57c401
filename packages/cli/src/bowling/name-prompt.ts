import type { Peek, Question } from '../input/dialogue.ts';
import { Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable, quote } from '../terminal/text.ts';
import { NAME_PROMPT } from './transcript.ts';

const NUMBER = /^[-+]?\d+([.,]\d+)?$/;
const ROLL = /^(10|S?\d|[XF/-])$/i;
const COMMAND = /^(done|undo)$/i;

function isRollLike(word = ''): boolean {
  return ROLL.test(word) || NUMBER.test(word);
}

/** A name runs to the end of its line, or to the first run of two rolls. */
function nameLength(peek: Peek, startsLine: boolean): number {
  const first = peek(0) ?? '';
  // Straight after a game's rolls, a number is one roll too many, and no part of the next name.
  if (COMMAND.test(first) || (!startsLine && NUMBER.test(first))) return 1;
  let length = 1;
  for (; peek(length) !== undefined; length++) {
    const following = peek(length + 1)?.toLowerCase();
    if (isRollLike(peek(length)) && (isRollLike(following) || following === 'undo')) break;
  }
  return length;
}

/** Asks for a name, or for the words `done` and `undo`, which it gives in lower case. */
export function nameQuestion(terminal: Terminal): Question<string> {
  const parse = (answer: string): string => {
    const name = printable(answer).trim();
    if (COMMAND.test(name)) return name.toLowerCase();
    if (name === '') throw new Mistake('A name needs some visible characters.');
    if (NUMBER.test(name)) {
      const advice = 'Enter a name, "undo" to take back the last roll, or "done".';
      throw new Mistake(
        `${quote(name)} is a number, not a name. Is it one roll too many? ${advice}`,
      );
    }
    const lastWord = name.slice(name.lastIndexOf(' ') + 1);
    if (ROLL.test(lastWord)) {
      terminal.warn(`Read ${quote(name)} as the name, so its ${quote(lastWord)} is not a roll.`);
    }
    return name;
  };
  return { prompt: NAME_PROMPT, parse, words: nameLength };
}
