import { FRAMES, PINS, walk, type Lane } from './lane.ts';
import { writeMark } from './marks.ts';
import { pinsFaced } from './pins.ts';
import type { Game, Scoring } from './types.ts';

/** One box of a score sheet. */
export interface Frame {
  readonly rolls: readonly number[];
  /** One for each ball: `X`, `/`, `-`, `F`, a digit, or a split such as `S8`. */
  readonly marks: readonly string[];
  /** `null` until the frame and its bonus balls have been thrown. */
  readonly score: number | null;
  readonly runningTotal: number | null;
}

/** A game as a scoreboard shows it. */
export interface Scorecard {
  /** Always ten. */
  readonly frames: readonly Frame[];
  /** The final score if every remaining ball misses. */
  readonly total: number;
  /** The final score if every remaining ball takes all that stands. */
  readonly max: number;
  /** The ball to come, counted from 1, or `null` when the game is over. */
  readonly next: {
    readonly frame: number;
    readonly roll: number;
    readonly standing: number;
    /** Which pins those are, or `null` if the ball before was given as a count. */
    readonly pins: readonly number[] | null;
  } | null;
}

interface Draft extends Frame {
  rolls: number[];
  marks: string[];
  score: number | null;
  runningTotal: number | null;
}

/** The score of the frame that starts at `start`, or `null` while it waits for a ball. */
function frameScore(rolls: readonly number[], start: number, scoring: Scoring): number | null {
  const thrown = rolls.length - start;
  if (scoring === 'current-frame' && thrown >= 1 && rolls[start] === PINS) return 3 * PINS;
  if (thrown < 2) return null;
  const firstTwo = rolls[start] + rolls[start + 1];
  if (firstTwo < PINS) return firstTwo;
  if (scoring === 'current-frame') return PINS + rolls[start];
  // A strike with its two bonus balls, and a spare with its one, are both three balls in a row.
  return thrown < 3 ? null : firstTwo + rolls[start + 2];
}

/** The final score if `pinsAt` decides every ball from `next` on. */
function project(game: Game, next: Lane, pinsAt: (lane: Lane) => number): number {
  const rolls = [...game.rolls];
  let lane: Lane | null = next;
  while (lane) {
    const pins: number = pinsAt(lane);
    rolls.push(pins);
    lane = lane.after[pins];
  }
  let total = 0;
  walk({ ...game, rolls }, ({ roll }, _, index) => {
    if (roll === 1) total += frameScore(rolls, index, game.scoring) ?? 0;
  });
  return total;
}

/** The frames, marks and totals of a game at any point. */
export function scorecard(game: Game): Scorecard {
  const frames: Draft[] = [];
  let settled = 0;
  const next = walk(game, (lane, pins, index) => {
    const mark = writeMark(game, lane, index);
    if (lane.roll > 1) {
      frames[lane.frame - 1].rolls.push(pins);
      frames[lane.frame - 1].marks.push(mark);
      return;
    }
    const score = frameScore(game.rolls, index, game.scoring);
    const runningTotal = score === null ? null : (settled += score);
    frames.push({ rolls: [pins], marks: [mark], score, runningTotal });
  });
  if (!next) return { frames, total: settled, max: settled, next };

  while (frames.length < FRAMES) {
    frames.push({ rolls: [], marks: [], score: null, runningTotal: null });
  }
  const { frame, roll, standing } = next;
  return {
    frames,
    total: project(game, next, () => 0),
    max: project(game, next, (lane) => lane.standing),
    next: { frame, roll, standing, pins: pinsFaced(game, next)?.slice() ?? null },
  };
}
