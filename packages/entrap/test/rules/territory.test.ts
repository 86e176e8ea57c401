import { newGame, territory } from '@lab/entrap';
import { expect, test } from 'vitest';

const blocking = (...cells) => Array.from({ length: 100 }, (_, cell) => cells.includes(cell));

test('on an open board, territory goes to the nearer piece', () => {
  const distance = {
    king: (rows, cols) => Math.max(rows, cols),
    orthogonal: (rows, cols) => rows + cols,
  };
  for (const [movement, steps] of Object.entries(distance)) {
    const from = (start, cell) =>
      steps(Math.abs(Math.floor(cell / 10) - start), Math.abs((cell % 10) - start));
    const expected = blocking(22, 77).map((blocked, cell) =>
      blocked ? null : ['player', null, 'computer'][1 + Math.sign(from(2, cell) - from(7, cell))],
    );
    expect(territory(newGame({ movement }))).toEqual(expected);
  }
});

test('territory stops at walls', () => {
  const owners = territory(
    newGame({ grid: blocking(1, 10, 11, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39) }),
  );
  expect([owners[0], owners[9], owners[40]]).toEqual([null, 'player', 'computer']);
});
