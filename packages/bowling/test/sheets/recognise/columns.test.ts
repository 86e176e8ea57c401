import { expect, test } from 'vitest';
import { columnsOf, listOf } from '../../../src/sheets/recognise/columns.ts';

test('a list of columns is cut short', () => {
  const columns = columnsOf(['A', '', 'x'.repeat(50)], [], 14);
  expect(listOf(columns.slice(0, 3), 'or')).toBe(`"A", column 2 or "${'x'.repeat(40)}"`);
  expect(listOf(columns)).toMatch(/, column 12 and 2 more$/);
});
