import { refusalsOf } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import type { ErrorCode } from '../rules/errors.ts';
import { check, isOver } from '../rules/game.ts';
import type { Game, GameOptions } from '../rules/types.ts';
import { finishedGames, games } from './games.ts';

/** A move that the rules refuse in a game, and the code that `check` gives it. */
export interface RefusedMove {
  readonly game: Game;
  readonly move: unknown;
  readonly code: ErrorCode;
}

function nearMisses(game: Game): unknown[] {
  const [roll, otherVariants] = game.variant === 'one-die' ? [[3], [3, 4]] : [[3, 4], [3]];
  if (isOver(game)) return [roll, 'hold'];
  const withFace = (face: unknown): unknown[][] =>
    roll.map((_, die) => (roll as unknown[]).with(die, face));
  return [
    'hold',
    ...[7, 0, 2.5, '3'].flatMap(withFace),
    otherVariants,
    [],
    [3, 4, 5],
    'roll',
    null,
  ];
}

/**
 * Near misses that the rules refuse, with every code that `check` has: a hold with nothing
 * at stake, a die that shows 7, a roll after the win.
 * Legal games cannot find a program that accepts too much, and these can.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function refusedMoves(options?: GameOptions): fc.Arbitrary<RefusedMove> {
  const positions = fc.oneof(
    { weight: 7, arbitrary: games(options) },
    { weight: 1, arbitrary: finishedGames(options) },
  );
  return refusalsOf(positions, nearMisses, check);
}
