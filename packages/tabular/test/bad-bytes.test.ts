import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, open, refusal, rowsOf } from './read.ts';

test.each([
  ['Windows-1252', '4dfc6c', undefined, 'M�FCl'],
  ['Windows-1251', 'dfed', undefined, '�DF�ED'],
  ['Shift JIS', '8e529363', undefined, '�8ER�93c'],
  ['a mark, and good letters beside bad', 'efbbbf41c3a941fc', undefined, 'AéA�FC'],
  ['what an earlier program lost', '41efbfbd', undefined, 'A�'],
  ['half a letter of Shift JIS', '8e528e', 'shift_jis', '山�'],
])('%s gives a notice, and is read', async (_, hex, encoding, cell) => {
  const { notice, sheets } = await open(Buffer.from(hex, 'hex'), { encoding });
  expect(notice).toEqual({ code: 'invalid-bytes', message: expect.stringContaining('`encoding`') });
  expect([...sheets[0].rows][0].cells).toEqual([cell]);
});

test('valid text gives no notice', async () => {
  expect((await open('Zoë,李')).notice).toBeUndefined();
});

test('names with different bytes stay different', async () => {
  const name = fc.string({
    unit: fc.constantFrom(...'aE9\x80\xa9\xbb\xc3\xe2\xe9\xf0\xfc'),
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(name, { minLength: 2 }), async (names) => {
      const rows = await cellsOf(Buffer.from(names.map((one) => `${one},99`).join('\n'), 'latin1'));
      expect(new Set(rows.map(String)).size).toBe(names.length);
    }),
  );
});

test('too many are refused', async () => {
  const bytes = Buffer.alloc(5_100_000, `${'\xff'.repeat(999)}\n`, 'latin1');
  await expect(rowsOf(bytes)).rejects.toMatchObject(refusal('over 5,000,000'));
});
