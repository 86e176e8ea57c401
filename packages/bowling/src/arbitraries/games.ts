import { cutLengths, printedAs } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { movesOf } from '../rules/history.ts';
import { FRAMES, walk } from '../rules/lane.ts';
import { formatGame } from '../rules/notation.ts';
import { newGame } from '../rules/options.ts';
import { slotOf } from '../rules/slots.ts';
import type { Game, GameOptions, Move } from '../rules/types.ts';
import { readExtras, type Extras } from './extras.ts';
import {
  follow,
  framePlans,
  OPEN,
  ORDINARY,
  TENTH,
  weighted,
  type FramePlan,
  type Weights,
} from './plans.ts';
import { frameSwitches, withFewerPins, withoutFrames } from './shrinking.ts';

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
  const kinds = readExtras(extras);
  const styles = STYLES.map(({ weight, frame, tenth }) => {
    const frames = new Array<fc.Arbitrary<FramePlan>>(FRAMES - 1).fill(framePlans(frame, kinds));
    return { weight, arbitrary: fc.tuple(...frames, framePlans(tenth, kinds)) };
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
  return fc
    .noBias(fc.tuple(gamePlans(extras), frameSwitches()))
    .map(([plans, lowered]) => follow(start, withFewerPins(plans, lowered)));
}

/**
 * The balls of {@link finishedGames}, to replay from `newGame(options)`. With
 * `{ fouls: false, splits: false }`, each is a number.
 * @throws `invalid-options`
 */
export function playthroughs(options?: GameOptions, extras?: Extras): fc.Arbitrary<Move[]> {
  const thrown = newGame(options).rolls.length;
  return finishedGames(options, extras).map((game) =>
    printedAs(movesOf(game).slice(thrown), () => `"${formatGame(game)}"`),
  );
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
  const bowled = (lane?.frame ?? FRAMES) - 1;
  const cuts = cutLengths(STOPS.length);
  return fc
    .noBias(fc.tuple(frameSwitches(), stops, gamePlans(extras), frameSwitches(), cuts))
    .map(([drops, stop, plans, lowered, cut]) => {
      const dropped = drops.map((isDropped, frame) => isDropped && frame >= bowled);
      const kept = withFewerPins(withoutFrames(plans, dropped), lowered);
      return follow(start, kept, Math.min(stop, cut));
    });
}
