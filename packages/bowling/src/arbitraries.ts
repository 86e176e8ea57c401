/** @module @lab/bowling/arbitraries */
import * as fc from 'fast-check';
import { play } from './game.ts';
import { FRAMES, PINS, walk, type Lane } from './lane.ts';
import { newGame } from './options.ts';
import type { Game, GameOptions, Move } from './types.ts';

/**
 * How often each shape of frame comes up. Shapes are written in notation, where `n` is some of the
 * pins but not all, and `+` makes ten with the ball before it, in another frame.
 */
type Weights = Readonly<Record<string, number>>;

// Simplest first, which is the way that they shrink.
const ORDINARY: Weights = { '--': 2, 'n-': 3, '-n': 2, nn: 3, '+n': 3, 'n/': 8, '-/': 5, X: 17 };
const OPEN: Weights = { '--': 1, 'n-': 1, '-n': 1, nn: 1, '+n': 12 };
// prettier-ignore
const TENTH: Weights = {
  '--': 1, 'n-': 4, '-n': 3, nn: 2, '+n': 3,
  'n/-': 4, 'n/n': 3, 'n/X': 4, '-/-': 4, '-/n': 4, '-/X': 4,
  'X--': 4, 'Xn-': 4, 'X-n': 4, Xnn: 4, 'Xn/': 4, 'X-/': 6, 'XX-': 4, XXn: 4, XXX: 4,
};

/** Nearly always one shape. The others stay possible, so that shrinking can reach them. */
function mostly(shape: string, weights: Weights): Weights {
  return { ...weights, [shape]: 10_000 };
}

const STYLES = [
  { weight: 69, frame: ORDINARY, tenth: TENTH },
  { weight: 5, frame: OPEN, tenth: OPEN },
  { weight: 5, frame: mostly('--', ORDINARY), tenth: mostly('--', TENTH) },
  { weight: 4, frame: mostly('n/', ORDINARY), tenth: mostly('n/n', TENTH) },
  { weight: 8, frame: mostly('X', ORDINARY), tenth: TENTH },
  { weight: 4, frame: mostly('X', ORDINARY), tenth: mostly('XXn', TENTH) },
  { weight: 5, frame: mostly('X', ORDINARY), tenth: mostly('XXX', TENTH) },
];

/** How often a game stops before each of its 21 slots, or after them: the ends matter most. */
const STOPS = [3, ...new Array<number>(15).fill(1), 4, 4, 5, 5, 5, 8];

interface FramePlan {
  readonly shape: string;
  /** For each ball: how much an `n` knocks down, and whether to note a foul or a split. */
  readonly balls: readonly { readonly share: number; readonly noted: boolean }[];
}

/** An index, as likely as its weight. Unlike a choice by `fc.oneof`, it shrinks to any earlier one. */
function weighted(weights: readonly number[]): fc.Arbitrary<number> {
  let total = 0;
  const ends = weights.map((weight) => (total += weight));
  return fc.nat(total - 1).map((ticket) => ends.findIndex((end) => ticket < end));
}

function framePlans(weights: Weights): fc.Arbitrary<FramePlan> {
  const shapes = Object.keys(weights);
  const ball = fc.record({
    share: fc.nat(PINS - 2).map((step) => step / (PINS - 2)),
    noted: weighted([7, 1]).map(Boolean),
  });
  return fc.record({
    shape: weighted(Object.values(weights)).map((index) => shapes[index]),
    balls: fc.tuple(ball, ball, ball),
  });
}

/** Each frame has a plan of its own, so that shrinking one never shifts the others. */
function gamePlans(): fc.Arbitrary<FramePlan[]> {
  const styles = STYLES.map(({ weight, frame, tenth }) => {
    const frames = new Array<fc.Arbitrary<FramePlan>>(FRAMES - 1).fill(framePlans(frame));
    return { weight, arbitrary: fc.tuple(...frames, framePlans(tenth)) };
  });
  return fc.oneof(...styles);
}

function pinsFor(mark: string, share: number, { standing }: Lane, previous = 0): number {
  if (mark === '-') return 0;
  if (mark === 'X' || mark === '/') return standing;
  if (mark === '+' && previous % PINS > 0) return PINS - previous;
  return standing === 1 ? 0 : 1 + Math.round(share * (standing - 2));
}

function moveFor({ shape, balls }: FramePlan, lane: Lane, game: Game): Move {
  const { share, noted } = balls[lane.roll - 1];
  const pins = pinsFor(shape.charAt(lane.roll - 1), share, lane, game.rolls.at(-1));
  if (noted && pins === 0) return 'foul';
  return { pins, split: noted && lane.fresh && pins <= PINS - 2 };
}

function slotOf({ frame, roll }: Lane): number {
  return 2 * (frame - 1) + roll - 1;
}

function follow(start: Game, plans: readonly FramePlan[], stop = Infinity): Game {
  let game = newGame(start);
  for (let lane = walk(game); lane && slotOf(lane) < stop; lane = walk(game)) {
    game = play(game, moveFor(plans[lane.frame - 1], lane, game));
  }
  return game;
}

/**
 * Whole games, weighted toward where scorers go wrong: strikes and spares late in the game, every
 * shape of tenth frame, gutter games and perfect ones. They shrink toward a gutter game.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function finishedGames(options?: GameOptions): fc.Arbitrary<Game> {
  const start = newGame(options);
  // fast-check's bias toward small numbers would upset the weights.
  return fc.noBias(gamePlans()).map((plans) => follow(start, plans));
}

/**
 * Games at any point, from before the first ball to after the last. They shrink toward the start.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function games(options?: GameOptions): fc.Arbitrary<Game> {
  const start = newGame(options);
  const lane = walk(start);
  const stops = weighted(STOPS.map((weight, slot) => (lane && slot < slotOf(lane) ? 0 : weight)));
  return fc.noBias(fc.tuple(stops, gamePlans())).map(([stop, plans]) => follow(start, plans, stop));
}
