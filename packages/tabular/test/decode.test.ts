import { chunkDecoder, textOf } from '@lab/tabular/decode';
import { describe, expect, test } from 'vitest';
import { cellsOf } from './read.ts';

describe('decoding', () => {
  test.each([
    ['UTF-8', '5a6fc3a9', undefined, 'Zoé'],
    ['UTF-8 with a mark', 'efbbbf5a6fc3a9', undefined, 'Zoé'],
    ['UTF-16LE', 'fffe5a006f00e900', undefined, 'Zoé'],
    ['UTF-16BE', 'feff005a006f00e9', undefined, 'Zoé'],
    ['Windows-1252', '8a6fe9', 'windows-1252', 'Šoé'],
    ['a named encoding', 'a36f', 'windows-1250', 'Ło'],
    ['an East Asian one', '8e529363', 'Shift-JIS', '山田'],
    ['a mark outranks the name', 'efbbbf5a6fc3a9', 'shift_jis', 'Zoé'],
  ])('%s', async (_, hex, encoding, text) => {
    expect(await cellsOf(Buffer.from(hex, 'hex'), { encoding })).toEqual([[text]]);
  });

  test.each([
    ['utf8', '李', undefined],
    ['utf8', '李', 'utf-8'],
    ['latin1', 'é', 'latin1'],
  ])('a large text in %s', async (written, letter, encoding) => {
    const text = `${'\n'.repeat(999_999)}${letter}${'\n'.repeat(1e6)}${letter}`;
    expect(await cellsOf(Buffer.from(text, written), { encoding })).toEqual([[letter], [letter]]);
  });
});

test.each(['5a6fc3a9', 'efbbbf5a6fc3a9', 'fffe5a006f00e900'])('%s, a byte at a time', (hex) => {
  const bytes = Buffer.from(hex, 'hex');
  const decode = chunkDecoder(bytes);
  expect(Array.from(bytes, (byte) => decode(Uint8Array.of(byte))).join('') + decode()).toBe('Zoé');
});

test("Windows's dashes and no-break space keep their meaning in a score", () => {
  const { text, notice } = textOf(Buffer.from('Ada\xa0,9\x96 \x97\x97', 'latin1'), '');
  expect([text, notice.code]).toEqual(['Ada\xa0,9– ——', 'invalid-bytes']);
});
