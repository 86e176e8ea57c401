import { csvRows } from '@lab/tabular/csv';
import { describe, expect, test } from 'vitest';
import { cellsOf, rowsOf } from './read.ts';

describe('quotes', () => {
  test('a cell may span lines', async () => {
    expect(await rowsOf('a,"b\r\n\r\nc",d\r\ne,f,g')).toEqual([
      { line: 1, cells: ['a', 'b\n\nc', 'd'] },
      { line: 4, cells: ['e', 'f', 'g'] },
    ]);
  });

  test('may be spaced, or start a name', async () => {
    expect(await cellsOf('"Ace" Malone, "Lee, Bo" ,99')).toEqual([
      ['"Ace" Malone', 'Lee, Bo', '99'],
    ]);
  });

  test.each(['"Bo,99', '"Bo,"9"9', '"', ',"'])('%s spoils only its own row', async (row) => {
    expect(await rowsOf(`a,b\n${row}\nCy,98`)).toEqual([
      { line: 1, cells: ['a', 'b'] },
      { line: 2, cells: row.split(','), fault: 'The quotes in this row do not pair up.' },
      { line: 3, cells: ['Cy', '98'] },
    ]);
  });
});

test('the separator and the span can be given', () => {
  const text = `a;b,"${'\n'.repeat(60)}c"`;
  const [row] = csvRows(text, { separator: ',', maxSpan: 61 });
  expect(row).toEqual({ line: 1, cells: ['a;b', `${'\n'.repeat(60)}c`] });
  expect([...csvRows(text, { separator: ',' })][0].fault).toContain('quotes');
});
