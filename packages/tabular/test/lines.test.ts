import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf, sheetsOf } from './read.ts';

describe('lines', () => {
  const empty = fc.constantFrom('', '  ', ',,,', ';;', '|||', '\t', '"",""', '" ", ""', '\u00a0');

  test('empty ones are counted, and never given', async () => {
    const gaps = fc.array(fc.array(empty, { maxLength: 4 }), { minLength: 2 });
    const ending = fc.constantFrom('\n', '\r\n', '\r', '\r\r\n');
    await fc.assert(
      fc.asyncProperty(gaps, ending, async (gaps, ending) => {
        const lines = gaps.flatMap((gap, at) => (at > 0 ? ['Al,99', ...gap] : gap));
        const expected = lines.flatMap((line, at) =>
          line === 'Al,99' ? [{ line: at + 1, cells: ['Al', '99'] }] : [],
        );
        expect(await rowsOf(lines.join(ending))).toEqual(expected);
      }),
    );
  });

  test('rows can be read again, past a long gap too', async () => {
    const [sheet] = await sheetsOf(Buffer.from(`a,b${'\r\n'.repeat(100_000)}c,d`));
    const lines = () => Array.from(sheet.rows, ({ line }) => line);
    expect([lines(), lines(), 'sheet' in sheet]).toEqual([[1, 100_001], [1, 100_001], false]);
  });

  test('progress follows the rows that are taken', async () => {
    const shares = [];
    const progress = (share) => shares.push(share);
    const [{ rows }] = await sheetsOf(Buffer.from('a,b\n'.repeat(8192)), { progress });
    expect(shares).toEqual([]);
    expect([[...rows].length, shares]).toEqual([8192, [0.5, 1]]);
  });
});
