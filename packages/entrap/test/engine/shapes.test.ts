// The bitboard's tricks, against counting cell by cell.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells } from '../../src/engine/cells.ts';
import { countCorners, countDeadEnds, countEdges, countNarrows } from '../../src/engine/shapes.ts';

const ALL = Array.from({ length: 100 }, (_, cell) => cell);
const AROUND = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];
const toCells = (list) => list.reduce((cells, cell) => cells.toggle(cell), new Cells());

test('steps and shapes agree with a plain count', () => {
  const law = fc.property(fc.subarray(ALL), fc.boolean(), (list, diagonals) => {
    const cells = toCells(list);
    const ring = (cell) =>
      AROUND.map(([down, right]) => {
        const col = (cell % 10) + right;
        return col >= 0 && col < 10 && list.includes(cell + 10 * down + right);
      });
    const count = (cell, where) => ring(cell).filter((isIn, index) => isIn && where(index)).length;
    const exits = (cell) => count(cell, (index) => diagonals || index % 2 === 0);
    const total = (measure) => list.reduce((sum, cell) => sum + measure(cell), 0);
    const runs = (cell) => {
      const around = ring(cell);
      return [0, 2, 4, 6].filter(
        (side) => !around[side] && (around[side + 1] || around[(side + 2) % 8]),
      ).length;
    };

    const stepped = new Cells().step(cells, toCells(ALL), diagonals);
    expect(ALL.filter((cell) => stepped.has(cell))).toEqual(ALL.filter((cell) => exits(cell) > 0));
    expect(cells.count()).toBe(list.length);
    expect(countEdges(cells)).toBe(total((cell) => count(cell, (index) => index % 2 === 0)) / 2);
    expect(countCorners(cells)).toBe(total((cell) => count(cell, (index) => index % 2 === 1)) / 2);
    expect(countDeadEnds(cells, cells, diagonals)).toBe(total((cell) => Number(exits(cell) < 2)));
    expect(countNarrows(cells, cells)).toBe(total((cell) => Number(runs(cell) > 1)));
  });
  fc.assert(law);
});
