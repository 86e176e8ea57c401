import { refusalsOf } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { BOARDSIZE, cellOf, CELLS, placeOf } from '../board.ts';
import type { ErrorCode } from '../errors.ts';
import { check, isOver, opponentOf, toMove } from '../game.ts';
import type { Game, GameOptions } from '../types.ts';
import { allowsCheats, finishedGames, games, type GeneratorOptions } from './games.ts';

/** A move that the rules refuse in a game, and the code that `check` gives it. */
export interface RefusedMove {
  readonly game: Game;
  readonly move: unknown;
  readonly code: ErrorCode;
}

const REACH = [0, 1, -1, 2, -2];

function nearMisses(game: Game, hasCheats: boolean): unknown[] {
  const { row, col } = game[toMove(game)];
  const around = REACH.flatMap((down) =>
    REACH.map((across) => ({ row: row + down, col: col + across })),
  );
  // Steps that a program takes when it lets a row run on into the next, or wraps round the board.
  const wrapped = [1, -1, BOARDSIZE, -BOARDSIZE].map((shift) =>
    placeOf((cellOf({ row, col }) + shift + CELLS) % CELLS),
  );
  const rival = placeOf(cellOf(game[opponentOf(toMove(game))]));
  const cheats = [rival, ...around, placeOf(Math.max(game.grid.indexOf(false), 0))].map(
    (place) => ({ ...place, cheat: true }),
  );
  const offBoard = isOver(game)
    ? []
    : [
        { row: BOARDSIZE, col },
        { row, col: -1 },
        { row, col: col + 0.5 },
      ];
  return [...around, ...wrapped, rival, ...(hasCheats ? cheats : []), ...offBoard];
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
