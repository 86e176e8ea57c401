import { BowlingError, parseGame, scorecard, type Scoring } from '@lab/bowling';
import { NAME_PROMPT } from '@lab/classroom/handout';
import { Mistake, printable, quote } from '@lab/support';
import type { Peek, Question, Rewrite } from '../input/dialogue.ts';
import type { Terminal } from '../terminal/terminal.ts';

const NUMBER = /^[-+]?\d+([.,]\d+)?$/;
const ROLL = /^(10|S?\d|[XF/-])$/i;
/** The marks of a frame, and of a whole game with no spaces. */
const FRAME = /^(S?[\dXF/-]){2,3},?$/i;
const GAME = /^(?=.*[X/-])(S?[\dXF/|,-]){11,}$/i;
/** Nine frames, and a tenth written ball by ball. */
const MOST_WORDS = 12;
const COMMAND = /^(done|undo)$/i;

function isRollLike(word = ''): boolean {
  return ROLL.test(word) || NUMBER.test(word) || FRAME.test(word);
}

function ballsOf(marks: string, scoring: Scoring): string[] | undefined {
  try {
    return scorecard(parseGame(marks, { scoring })).frames.flatMap((frame) => frame.marks);
  } catch (error) {
    if (error instanceof BowlingError) return undefined;
    throw error;
  }
}

/** Takes frames after a name (`Al 9- 7/`) apart into balls, as far as they make sense. */
function asBalls(peek: Peek, scoring: Scoring): Rewrite | undefined {
  const from = nameLength(peek, true);
  const frames: string[] = [];
  for (
    let word = peek(from);
    word && frames.length < MOST_WORDS && (isRollLike(word) || GAME.test(word));
  ) {
    frames.push(word);
    word = peek(from + frames.length);
  }
  for (
    let count = frames.length;
    frames.slice(0, count).some((word) => !ROLL.test(word));
    count--
  ) {
    const words = ballsOf(frames.slice(0, count).join(' '), scoring);
    // A few bare digits, as in `Al 11 0`, are more likely a slip than frames.
    const isMeant = count >= 10 || frames.some((word) => /[X/-]/i.test(word));
    if (words && words.length > 1 && isMeant) return { from, count, words };
  }
  return undefined;
}

/** A name runs to the end of its line, or to the first run of two rolls. */
function nameLength(peek: Peek, startsLine: boolean): number {
  const first = peek(0) ?? '';
  // Straight after a game's rolls, a number is one roll too many, and no part of the next name.
  if (COMMAND.test(first) || (!startsLine && NUMBER.test(first))) return 1;
  let length = 1;
  for (; peek(length) !== undefined; length++) {
    if (GAME.test(peek(length) ?? '')) break;
    const following = peek(length + 1)?.toLowerCase();
    if (isRollLike(peek(length)) && (isRollLike(following) || following === 'undo')) break;
  }
  return length;
}

/** Asks for a name, or for the words `done` and `undo`, which it gives in lower case. */
export function nameQuestion(terminal: Terminal, scoring: Scoring): Question<string> {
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
  return {
    prompt: NAME_PROMPT,
    parse,
    words: nameLength,
    rewrite: (peek) => asBalls(peek, scoring),
  };
}
