// A game is generated as a plan for each frame, which stays legal however it is shrunk.
import * as fc from 'fast-check';
import { printedAs } from '@lab/validate/arbitraries';
import { play } from '../rules/game.ts';
import { PINS, walk, type Lane } from '../rules/lane.ts';
import { leavesSplit } from '../rules/move.ts';
import { formatGame } from '../rules/notation.ts';
import { newGame } from '../rules/options.ts';
import { FULL_RACK, pinsFaced } from '../rules/pins.ts';
import { slotOf } from '../rules/slots.ts';
import type { Game, Move } from '../rules/types.ts';
import type { BallKinds } from './extras.ts';

/**
 * How often each shape of frame comes up. Shapes are written in notation, where `n` is some of the
 * pins but not all, and `+` makes ten with the ball before it, in another frame.
 */
export type Weights = Readonly<Record<string, number>>;

// Simplest first, which is the way that they shrink.
export const ORDINARY: Weights = {
  '--': 2,
  'n-': 3,
  '-n': 2,
  nn: 3,
  '+n': 3,
  'n/': 8,
  '-/': 5,
  X: 17,
};
export const OPEN: Weights = { '--': 1, 'n-': 1, '-n': 1, nn: 1, '+n': 12 };
// prettier-ignore
export const TENTH: Weights = {
  '--': 1, 'n-': 4, '-n': 3, nn: 2, '+n': 3,
  'n/-': 4, 'n/n': 3, 'n/X': 4, '-/-': 4, '-/n': 4, '-/X': 4,
  'X--': 4, 'Xn-': 4, 'X-n': 4, Xnn: 4, 'Xn/': 4, 'X-/': 6, 'XX-': 4, XXn: 4, XXX: 4,
};

export interface FramePlan {
  readonly shape: string;
  readonly kinds: BallKinds;
  /** For each ball: how much an `n` knocks down, and whether to note a foul or a split. */
  readonly balls: readonly { readonly share: number; readonly noted: boolean }[];
  /** For each ball: the order in which the pins fall, or `null` to give it as a count. */
  readonly falls?: readonly (readonly number[] | null)[];
}

/** An index, as likely as its weight. Unlike a choice by `fc.oneof`, it shrinks to any earlier one. */
export function weighted(weights: readonly number[]): fc.Arbitrary<number> {
  let total = 0;
  const ends = weights.map((weight) => (total += weight));
  return fc.nat(total - 1).map((ticket) => ends.findIndex((end) => ticket < end));
}

export function framePlans(weights: Weights, kinds: BallKinds): fc.Arbitrary<FramePlan> {
  const shapes = Object.keys(weights);
  const ball = fc.record({
    share: fc.nat(PINS - 2).map((step) => step / (PINS - 2)),
    noted: weighted([7, Number(kinds.fouls || kinds.splits)]).map(Boolean),
  });
  const shape = weighted(Object.values(weights)).map((index) => shapes[index]);
  const plans = fc
    .record({ shape, balls: fc.tuple(ball, ball, ball) })
    .map((plan) => ({ ...plan, kinds }));
  return kinds.pins ? withFalls(plans) : plans;
}

function pinsFor(mark: string, share: number, { standing }: Lane, previous = 0): number {
  if (mark === '-') return 0;
  if (mark === 'X' || mark === '/') return standing;
  if (mark === '+' && previous % PINS > 0) return PINS - previous;
  return standing === 1 ? 0 : 1 + Math.round(share * (standing - 2));
}

/** The same plans, with most balls given pin by pin. Shrinking turns them back into counts. */
function withFalls(plans: fc.Arbitrary<FramePlan>): fc.Arbitrary<FramePlan> {
  const fall = fc.option(fc.shuffledSubarray([...FULL_RACK], { minLength: PINS }), { freq: 6 });
  return fc.tuple(plans, fall, fall, fall).map(([plan, ...falls]) => ({ ...plan, falls }));
}

function moveFor({ shape, kinds, balls, falls }: FramePlan, lane: Lane, game: Game): Move {
  const { share, noted } = balls[lane.roll - 1];
  const pins = pinsFor(shape.charAt(lane.roll - 1), share, lane, game.rolls.at(-1));
  if (kinds.fouls && noted && pins === 0) return 'foul';
  const faced = pinsFaced(game, lane);
  const fall = falls?.[lane.roll - 1]?.filter((pin) => faced?.includes(pin) ?? true);
  const move = fall
    ? { standing: fall.slice(pins, lane.standing) }
    : { pins, split: noted && pins > 0 && lane.fresh && pins <= PINS - 2 };
  return !kinds.splits && leavesSplit(lane, move) ? pins : move;
}

export function follow(start: Game, plans: readonly FramePlan[], stop = Infinity): Game {
  let game = newGame(start);
  for (
    let lane = walk(game);
    lane && lane.frame <= plans.length && slotOf(lane) < stop;
    lane = walk(game)
  ) {
    game = play(game, moveFor(plans[lane.frame - 1], lane, game));
  }
  const scoring = game.scoring === 'traditional' ? '' : ` (${game.scoring})`;
  const pins = game.standing ? `, standing ${JSON.stringify(game.standing)}` : '';
  return printedAs(game, () => `"${formatGame(game)}"${scoring}${pins}`);
}
