import { whenShrinking } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { readChoice, readRecord } from '../errors.ts';
import { FRAMES, walk } from '../lane.ts';
import { newGame } from '../options.ts';
import type { Game, GameOptions } from '../types.ts';
import {
  follow,
  framePlans,
  OPEN,
  ORDINARY,
  slotOf,
  TENTH,
  weighted,
  withFalls,
  type FramePlan,
  type Weights,
} from './plans.ts';

/** What the generators add on request. */
export interface Extras {
  /** Whether most balls are given pin by pin, among counts and fouls. By default none is. */
  readonly pins?: boolean | undefined;
}

export function wantsPins(extras: Extras = {}): boolean {
  return readChoice('pins', readRecord('extras', extras, ['pins']).pins, [false, true]);
}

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

/** Each frame has a plan of its own, so that shrinking one never shifts the others. */
function gamePlans(extras: Extras | undefined): fc.Arbitrary<FramePlan[]> {
  const hasPins = wantsPins(extras);
  const plans = (weights: Weights): fc.Arbitrary<FramePlan> =>
    hasPins ? withFalls(framePlans(weights)) : framePlans(weights);
  const styles = STYLES.map(({ weight, frame, tenth }) => {
    const frames = new Array<fc.Arbitrary<FramePlan>>(FRAMES - 1).fill(plans(frame));
    return { weight, arbitrary: fc.tuple(...frames, plans(tenth)) };
  });
  return fc.oneof(...styles);
}

/**
 * Whole games, weighted toward where scorers go wrong: strikes and spares late in the game, every
 * shape of tenth frame, gutter games and perfect ones. They shrink toward a gutter game.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function finishedGames(options?: GameOptions, extras?: Extras): fc.Arbitrary<Game> {
  const start = newGame(options);
  // fast-check's bias toward small numbers would upset the weights.
  return fc.noBias(gamePlans(extras)).map((plans) => follow(start, plans));
}

/**
 * Games at any point, from before the first ball to after the last. They shrink toward the start.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function games(options?: GameOptions, extras?: Extras): fc.Arbitrary<Game> {
  const start = newGame(options);
  const lane = walk(start);
  const stops = weighted(STOPS.map((weight, slot) => (lane && slot < slotOf(lane) ? 0 : weight)));
  // Dropping a frame moves the later ones up, so that what matters can reach the first frame.
  const drops = fc.tuple(...Array.from({ length: FRAMES }, whenShrinking));
  return fc.noBias(fc.tuple(drops, stops, gamePlans(extras))).map(([dropped, stop, plans]) => {
    const kept = plans.filter((_, index) => !dropped[index] || index < (lane?.frame ?? FRAMES) - 1);
    return follow(start, kept, stop);
  });
}
