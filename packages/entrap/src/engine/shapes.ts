// Counts that tell how easily a set of cells can be filled.
import { countBits, eastIn, northIn, southIn, westIn, type Cells } from './cells.ts';

/** The pairs of cells that share a side. */
export function countEdges({ a, b, c, d }: Cells): number {
  return (
    countBits(a & eastIn(a), b & eastIn(b), c & eastIn(c), d & eastIn(d)) +
    countBits(a & southIn(a, b), b & southIn(b, c), c & southIn(c, d), 0)
  );
}

/** The pairs of cells that share only a corner. */
export function countCorners({ a, b, c, d }: Cells): number {
  const belowA = southIn(a, b);
  const belowB = southIn(b, c);
  const belowC = southIn(c, d);
  return (
    countBits(a & eastIn(belowA), b & eastIn(belowB), c & eastIn(belowC), 0) +
    countBits(a & westIn(belowA), b & westIn(belowB), c & westIn(belowC), 0)
  );
}

function withTwoExits(before: number, word: number, after: number, diagonals: boolean): number {
  const north = northIn(before, word);
  const south = southIn(word, after);
  const oneInColumn = diagonals ? north | word | south : word;
  const twoInColumn = diagonals ? (north & word) | (south & (north | word)) : 0;
  const west = westIn(oneInColumn);
  const east = eastIn(oneInColumn);
  return (
    westIn(twoInColumn) |
    eastIn(twoInColumn) |
    (west & east) |
    (north & south) |
    ((west | east) & (north | south))
  );
}

/** The cells with at most one free neighbour. */
export function countDeadEnds(cells: Cells, { a, b, c, d }: Cells, diagonals: boolean): number {
  return countBits(
    cells.a & ~withTwoExits(0, a, b, diagonals),
    cells.b & ~withTwoExits(a, b, c, diagonals),
    cells.c & ~withTwoExits(b, c, d, diagonals),
    cells.d & ~withTwoExits(c, d, 0, diagonals),
  );
}

/** Takes from `cells` those with at most one orthogonal neighbour among them. */
export function removeDeadEnds(cells: Cells): Cells {
  const { a, b, c, d } = cells;
  return cells.set(
    a & withTwoExits(0, a, b, false),
    b & withTwoExits(a, b, c, false),
    c & withTwoExits(b, c, d, false),
    d & withTwoExits(c, d, 0, false),
  );
}

/** Going round a cell, a run of free neighbours begins after each blocked side. Finds two or more. */
function withTwoRuns(before: number, word: number, after: number): number {
  const north = northIn(before, word);
  const south = southIn(word, after);
  const first = ~north & eastIn(north | word);
  const second = ~eastIn(word) & (eastIn(south) | south);
  const third = ~south & westIn(south | word);
  const fourth = ~westIn(word) & (westIn(north) | north);
  return (first & second) | (third & fourth) | ((first | second) & (third | fourth));
}

/** The cells whose free neighbours fall into separate groups: the likely doors between chambers. */
export function countNarrows(cells: Cells, { a, b, c, d }: Cells): number {
  return countBits(
    cells.a & withTwoRuns(0, a, b),
    cells.b & withTwoRuns(a, b, c),
    cells.c & withTwoRuns(b, c, d),
    cells.d & withTwoRuns(c, d, 0),
  );
}
