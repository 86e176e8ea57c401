import { BOARDSIZE, cellOf, CELLS, placeOf } from '../rules/board.ts';
import { isOver, opponentOf, toMove } from '../rules/game.ts';
import type { Game, Move } from '../rules/types.ts';

const REACH = [0, 1, -1, 2, -2];

/** Moves that a faulty program might accept. Some of them are legal. */
export function nearMisses(game: Game, hasCheats: boolean): Move[] {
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
