import { formatBoard, newGame, parseBoard } from '@lab/entrap';
import { games } from '@lab/entrap/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, errorOf } from '../../../../checks/refusal.ts';

test('boards round-trip', () => {
  fc.assert(
    fc.property(games(), (game) => {
      const { grid, player, computer } = game;
      expect(parseBoard(formatBoard(game))).toEqual({ grid, player, computer });
    }),
  );
});

const rows = formatBoard(newGame()).split('\n');

test('the default board is written as ten plain rows', () => {
  expect(rows).toEqual(
    new Array(10).fill('..........').with(2, '..H.......').with(7, '.......C..'),
  );
});

test.each([
  [rows.with(4, '.........'), 'Row 4 has 9 cells'],
  [rows.with(5, '....?.....'), 'Row 5: "?" is not a cell'],
  [rows.with(8, '....H.....'), 'Row 8 has a second H'],
  [rows.with(7, '..........'), 'needs a capital C'],
  [rows.slice(1), 'has 9 rows'],
])('a bad board is refused with its cause (%#)', (lines, cause) => {
  const error = errorOf(() => parseBoard(lines.join('\n')));
  expect(error.code).toBe('invalid-board');
  expect(error.message).toContain(cause);
});

test('a board must be text', () => {
  expect(codeOf(() => parseBoard(rows))).toBe('invalid-board');
});
