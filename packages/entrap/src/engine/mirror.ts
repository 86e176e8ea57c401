import { BOARDSIZE, CELLS } from '../rules/board.ts';
import type { Cells } from './cells.ts';

/** Across the upright middle line, across the level one, and through the centre. */
const MIRRORS = [
  (cell: number): number => cell + BOARDSIZE - 1 - 2 * (cell % BOARDSIZE),
  (cell: number): number => CELLS - BOARDSIZE - cell + 2 * (cell % BOARDSIZE),
  (cell: number): number => CELLS - 1 - cell,
];

/**
 * Whether the position is its own mirror image with the pieces swapped. Then the side to move is
 * lost: no cell is its own image, so the other can answer every step with that step's image.
 */
export function isMirrored(live: Cells, me: number, rival: number): boolean {
  for (const image of MIRRORS) {
    if (image(me) !== rival) continue;
    for (let cell = 0; cell < CELLS; cell++)
      if (live.has(cell) !== live.has(image(cell))) return false;
    return true;
  }
  return false;
}
