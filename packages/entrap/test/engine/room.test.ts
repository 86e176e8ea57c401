import { expect, test } from 'vitest';
import { Cells } from '../../src/engine/cells.ts';
import { Room } from '../../src/engine/room.ts';

const toCells = (list) => list.reduce((cells, cell) => cells.toggle(cell), new Cells());

test.each([
  ['a square from its corner', 0, [1, 2, 10, 11, 12, 20, 21, 22], 8],
  [
    'a square from its side, where the colours leave a cell over',
    1,
    [0, 2, 10, 11, 12, 20, 21, 22],
    7,
  ],
  ['a loop, without the dead end that hangs from it', 0, [1, 10, 11, 12, 13, 14], 3],
])('the room in %s', (_, piece, cells, steps) => {
  expect(new Room().measure(piece, toCells(cells))).toBe(steps);
});
