import type { Move, Movement, Side } from './types.ts';

/** The number of rows, and of columns. */
export const BOARDSIZE = 10;
/** The number of pieces. */
export const NUMOFPLAYERS = 2;
/** A blocked cell as drawn: character 254 of code page 437. */
export const BLOCK = '■';
/** A blocked cell in plain ASCII. */
export const TILE = '#';

export const CELLS = BOARDSIZE * BOARDSIZE;
export const SYMBOLS: Readonly<Record<Side, string>> = { player: 'H', computer: 'C' };

/** A cell's index in the grid. */
export function cellOf({ row, col }: Move): number {
  return row * BOARDSIZE + col;
}

export function placeOf(cell: number): Move {
  return { row: Math.floor(cell / BOARDSIZE), col: cell % BOARDSIZE };
}

function findNeighbours(cell: number, movement: Movement): number[] {
  const from = placeOf(cell);
  const cells: number[] = [];
  for (let row = Math.max(from.row - 1, 0); row <= from.row + 1 && row < BOARDSIZE; row++) {
    for (let col = Math.max(from.col - 1, 0); col <= from.col + 1 && col < BOARDSIZE; col++) {
      const apart = Math.abs(row - from.row) + Math.abs(col - from.col);
      if (apart === 1 || (apart === 2 && movement === 'king')) cells.push(cellOf({ row, col }));
    }
  }
  return cells;
}

const neighbourTables: Partial<Record<Movement, number[][]>> = {};

/** The cells one step from `cell`, blocked or not, in row-major order. */
export function neighbours(cell: number, movement: Movement): readonly number[] {
  neighbourTables[movement] ??= Array.from({ length: CELLS }, (_, from) =>
    findNeighbours(from, movement),
  );
  return neighbourTables[movement][cell];
}
