// The ways in which a generated game chooses its moves.
import { cellOf, CELLS, neighbours, placeOf } from '../rules/board.ts';
import { MAX_CHEATS, opponentOf, toMove } from '../rules/game.ts';
import type { Game, Move } from '../rules/types.ts';

/** Chooses a move for a piece that is heading for `target`. */
export type Strategy = (game: Game, target: Move) => Move;

function exits(game: Game, cell: number): number[] {
  return neighbours(cell, game.movement).filter((next) => !game.grid[next]);
}

function steps(game: Game): number[] {
  return exits(game, cellOf(game[toMove(game)]));
}

function cheapest(cells: readonly number[], cost: (cell: number) => number): number[] {
  const costs = cells.map(cost);
  const least = Math.min(...costs);
  return cells.filter((_, index) => costs[index] === least);
}

function nearest(cells: readonly number[], target: Move): Move {
  const [cell] = cheapest(cells, (candidate) => {
    const { row, col } = placeOf(candidate);
    return (row - target.row) ** 2 + (col - target.col) ** 2;
  });
  return placeOf(cell);
}

export function mayCheat(game: Game): boolean {
  return toMove(game) === 'player' && game.cheatCtr < MAX_CHEATS;
}

export const walk: Strategy = (game, target) => nearest(steps(game), target);

export const jump: Strategy = (game, target) =>
  mayCheat(game) && !game.grid[cellOf(target)] ? { ...target, cheat: true } : walk(game, target);

/** Takes the cell with the fewest exits, short of a dead end, which leaves few cells behind. */
export const fill: Strategy = (game, target) =>
  nearest(
    cheapest(steps(game), (cell) => exits(game, cell).length || Infinity),
    target,
  );

/** Pieces that mirror each other share the board evenly, and so can fill all of it. */
export const mirror: Strategy = (game, target) => {
  const image = CELLS - 1 - cellOf(game[opponentOf(toMove(game))]);
  return steps(game).includes(image) ? placeOf(image) : fill(game, target);
};

/** A cheat to a neighbour still counts, and only a nearly full board sees the last one used. */
export const wasteCheats: Strategy = (game, target) =>
  mayCheat(game) ? { ...mirror(game, target), cheat: true } : mirror(game, target);

/** Enters a dead end, or else comes nearest to making one, so that the game is soon over. */
export function seekDeadEnd(game: Game): Move {
  const [cell] = cheapest(steps(game), (step) => {
    const onward = exits(game, step).map((next) => exits(game, next).length);
    return onward.length === 0 ? 0 : Math.min(...onward);
  });
  return placeOf(cell);
}
