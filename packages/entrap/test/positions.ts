import { isOver, newGame, parseBoard } from '@lab/entrap';
import * as fc from 'fast-check';

const at = (cell) => ({ row: Math.floor(cell / 10), col: cell % 10 });

/** A game from the top left of a board, with all else blocked. */
export function boardOf(rows, options = {}) {
  const full = Array.from({ length: 10 }, (_, row) => (rows[row] ?? '').padEnd(10, '#'));
  return newGame({ ...parseBoard(full.join('\n')), ...options });
}

/** Unfinished positions with up to `most` free cells, packed into a window anywhere on the board. */
export function smallPositions(most, least = 1) {
  const side = Math.ceil(Math.sqrt(most * 1.15 + 2));
  const corner = fc.nat(10 - side);
  const window = Array.from(
    { length: side * side },
    (_, index) => 10 * Math.floor(index / side) + (index % side),
  );
  const cells = fc.shuffledSubarray(window, { minLength: least + 2, maxLength: most + 2 });
  return fc
    .tuple(cells, corner, corner, fc.constantFrom('king', 'orthogonal'), fc.boolean())
    .map(([picked, row, col, movement, computerFirst]) => {
      const [player, computer, ...free] = picked.map((cell) => cell + 10 * row + col);
      const grid = Array.from({ length: 100 }, (_, cell) => !free.includes(cell));
      return newGame({ grid, player: at(player), computer: at(computer), movement, computerFirst });
    })
    .filter((game) => !isOver(game));
}

/** Whether the side to move wins, by trying everything. It shares no code with the engine. */
export function bruteForce(game) {
  const free = game.grid.flatMap((blocked, cell) => (blocked ? [] : [at(cell)]));
  const places = [...free, game.player, game.computer];
  const steps = places.map((from) =>
    free.flatMap((to, index) => {
      const [rows, cols] = [Math.abs(from.row - to.row), Math.abs(from.col - to.col)];
      return (game.movement === 'king' ? Math.max(rows, cols) : rows + cols) === 1 ? [index] : [];
    }),
  );
  const known = new Map();
  const wins = (used, me, rival) => {
    const key = (used * 32 + me) * 32 + rival;
    if (!known.has(key)) {
      known.set(
        key,
        steps[me].some((to) => !(used & (1 << to)) && !wins(used | (1 << to), rival, to)),
      );
    }
    return known.get(key);
  };
  const computerMoves = game.computerFirst === (game.turnCtr % 2 === 0);
  return wins(0, free.length + Number(computerMoves), free.length + Number(!computerMoves));
}
