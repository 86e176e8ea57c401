import { cellOf, neighbours } from './board.ts';
import type { Game, Side } from './types.ts';

/** The steps that `side` needs to reach each cell; `Infinity` where it cannot. */
function distances(game: Game, side: Side): number[] {
  const steps = game.grid.map(() => Infinity);
  const queue = [cellOf(game[side])];
  steps[queue[0]] = 0;
  for (const cell of queue) {
    for (const next of neighbours(cell, game.movement)) {
      if (game.grid[next] || steps[next] !== Infinity) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/**
 * For each cell of the grid, the side that reaches it in fewer steps. `null` marks a cell that is
 * blocked, out of reach, or equally far from both.
 */
export function territory(game: Game): (Side | null)[] {
  const player = distances(game, 'player');
  const computer = distances(game, 'computer');
  return game.grid.map((blocked, cell) => {
    if (blocked || player[cell] === computer[cell]) return null;
    return player[cell] < computer[cell] ? 'player' : 'computer';
  });
}
