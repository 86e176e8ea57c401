import { formatMove, parseMove } from '@lab/entrap';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test.each([
  ['34', '34'],
  [' 3 4 ', '34'],
  ['3,4', '34'],
  ['34*', '34*'],
  ['345', '34*'],
  ['3, 4c', '34*'],
])('%j reads as %s', (text, written) => {
  expect(parseMove(text)).toEqual({ row: 3, col: 4, ...(written === '34*' && { cheat: true }) });
  expect(formatMove(parseMove(text))).toBe(written);
});

test.each(['', '3', 'ab', '34 *', '10,3', 34])('%j is no move', (text) => {
  expect(codeOf(() => parseMove(text))).toBe('invalid-move');
  expect(codeOf(() => formatMove(text))).toBe('invalid-move');
});
