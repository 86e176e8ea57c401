import { refusalsOf } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import type { ErrorCode } from '../rules/errors.ts';
import { check } from '../rules/game.ts';
import { FRAMES, PINS, walk } from '../rules/lane.ts';
import { newGame } from '../rules/options.ts';
import { FULL_RACK } from '../rules/pins.ts';
import type { Game, GameOptions } from '../rules/types.ts';
import { readExtras, type BallKinds, type Extras } from './extras.ts';
import { finishedGames, games } from './games.ts';
import { follow, framePlans, ORDINARY } from './plans.ts';

/** A move that the rules refuse in a game, and the code that `check` gives it. */
export interface RefusedMove {
  readonly game: Game;
  readonly move: unknown;
  readonly code: ErrorCode;
}

const NO_COUNTS = [2.5, NaN, '5', null];

function nearMisses(game: Game, { fouls, splits }: BallKinds): unknown[] {
  const lane = walk(game);
  if (!lane) return [0, 1, PINS, ...(fouls ? ['foul'] : [])];
  const oneTooMany = new Array<number>(PINS).fill(lane.standing + 1);
  const anyPins = Array.from({ length: PINS + 2 }, (_, pins) => pins);
  return [
    ...oneTooMany,
    ...anyPins,
    -1,
    // A scorer that takes only counts may have no way to be given anything else.
    ...(fouls || splits ? NO_COUNTS : []),
    ...(splits ? [9, 0].map((pins) => ({ pins, split: true })) : []),
  ];
}

/** Pins that may be down already, and lists that are never right. */
const LEAVES = [...FULL_RACK.map((pin) => [pin]), FULL_RACK, [7, 7], [0], [PINS + 1]];

/** Games that stop before a slot of the tenth frame, where the rack is easiest to get wrong. */
function inTenth(start: Game, kinds: BallKinds, shape: string, slot: number): fc.Arbitrary<Game> {
  const earlier = Array.from({ length: FRAMES - 1 }, () => framePlans(ORDINARY, kinds));
  return fc
    .noBias(fc.tuple(...earlier, framePlans({ [shape]: 1 }, kinds)))
    .map((plans) => follow(start, plans, 2 * (FRAMES - 1) + slot));
}

/**
 * Near misses that the rules refuse, with every code that `check` has: one pin too many,
 * a tenth frame of `X38`, a fill ball that was not earned.
 * Legal games cannot find a program that accepts too much, and these can.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function refusedMoves(options?: GameOptions, extras?: Extras): fc.Arbitrary<RefusedMove> {
  const [start, kinds] = [newGame(options), readExtras(extras)];
  const positions = fc.oneof(
    { weight: 5, arbitrary: games(start, extras) },
    { weight: 2, arbitrary: finishedGames(start, extras) },
    { weight: 1, arbitrary: inTenth(start, kinds, 'nn', 1) },
    { weight: 1, arbitrary: inTenth(start, kinds, 'nn', 2) },
    { weight: 3, arbitrary: inTenth(start, kinds, 'Xnn', 2) },
  );
  const leaves = kinds.pins ? LEAVES.map((pins) => ({ standing: [...pins] })) : [];
  return refusalsOf(positions, (game) => [...nearMisses(game, kinds), ...leaves], check);
}
