// What happened in one run of a program.
import type { Run } from '../../../programs/ending.ts';
import { plainLines } from '../../plain-lines.ts';
import type { Question } from './questions.ts';

const TIME = /\b\d\d?(:\d\d)+([.,]\d+)?|\b[\d.]+ ?(ms|milliseconds|seconds)\b/g;

export interface Draw {
  readonly site: string;
  /** How much had been written by then. */
  readonly at: number;
}

export interface Ask {
  readonly question: Question;
  readonly word: string;
  /** How many dice had been drawn by then. */
  readonly draws: number;
  readonly at: number;
}

export interface Transcript {
  readonly run: Run;
  /** Only the draws that are dice. */
  readonly draws: readonly Draw[];
  readonly asks: readonly Ask[];
  /** `went on` wanted more dice than there were. `stalled` took no answer. */
  readonly outcome: 'ended' | 'went on' | 'stalled' | 'broke';
}

/** Why a program cannot be judged, and the run that shows it. */
export class Undriveable extends Error {
  readonly transcript: Transcript;

  constructor(cause: string, transcript: Transcript) {
    super(cause);
    this.transcript = transcript;
  }
}

/** Words may be picked at random, so only what could be a roll or a score counts. */
export function numbersIn(text: string): number[] {
  const plain = plainLines(text).join('\n').replace(TIME, '');
  return (plain.match(/(?<![\d@])\d{1,3}(?!\d)/g) ?? []).map(Number);
}

/** When it rolled, asked and ended, whatever it wrote. */
export function courseOf({ draws, asks, outcome }: Transcript): string {
  return [outcome, draws.length, asks.map((ask) => ask.draws)].join(' ');
}

export function isSameGame(one: Transcript, other: Transcript): boolean {
  const [first, second] = [one, other].map(({ run }) => numbersIn(run.stdout).join());
  return first === second && courseOf(one) === courseOf(other);
}

/** What was written from the draw numbered `from` until the one numbered `to`. */
export function textBetween({ run, draws }: Transcript, from: number, to = Infinity): string {
  return run.stdout.slice(draws.at(from)?.at ?? run.stdout.length, draws.at(to)?.at);
}
