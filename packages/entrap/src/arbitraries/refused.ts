import { refusalsOf } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { nearMisses } from '../cases/near-misses.ts';
import type { ErrorCode } from '../rules/errors.ts';
import { check } from '../rules/game.ts';
import type { Game, GameOptions } from '../rules/types.ts';
import { allowsCheats, finishedGames, games, type GeneratorOptions } from './games.ts';

/** A move that the rules refuse in a game, and the code that `check` gives it. */
export interface RefusedMove {
  readonly game: Game;
  readonly move: unknown;
  readonly code: ErrorCode;
}

/**
 * Near misses that the rules refuse, with every code that `check` has: a blocked cell, a
 * step too long or off the edge, a cheat by the computer.
 * Legal games cannot find a program that accepts too much, and these can.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function refusedMoves(
  options?: GameOptions,
  kinds?: GeneratorOptions,
): fc.Arbitrary<RefusedMove> {
  const positions = fc.oneof(
    { weight: 7, arbitrary: games(options, kinds) },
    { weight: 1, arbitrary: finishedGames(options, kinds) },
  );
  const cheats = allowsCheats(kinds);
  return refusalsOf(positions, (game) => nearMisses(game, cheats), check);
}
