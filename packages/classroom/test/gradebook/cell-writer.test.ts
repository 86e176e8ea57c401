import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExport } from '../../src/gradebook/export-file.ts';

test('only the marked cells change, whatever the others hold', () => {
  const unit = fc.constantFrom('a', ',', ';', '""', '\n', '\r\n', '\r', ' ', '\xe9', '\xc3');
  const cell = fc.oneof(
    fc.string({ unit }).map((text) => `"${text}"`),
    fc.constantFrom('', 'x', ' "y" ', '5"'),
  );
  const row = fc.tuple(cell, cell, cell, fc.constantFrom('\n', '\r\n', '\n,,\n'), fc.boolean());
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const book = (markOf) => {
        const lines = rows.map(
          ([a, old, b, end, isMarked]) => `Al,${a},${isMarked ? markOf(old) : old},${b}${end}`,
        );
        return Buffer.from(`Name,A,Lab,B\n${lines.join('')}`, 'latin1');
      };
      const marks = new Map(rows.flatMap((one, at) => (one[4] ? [[at, 7]] : [])));
      expect(readExport(book(String), 'Lab').filled(marks)).toEqual(
        book((old) => (old.includes('"') ? '"7"' : '7')),
      );
    }),
  );
});

test('a cell may have many lines, and UTF-16 no mark if it is named', () => {
  const book = (mark) => Buffer.from(`Name,Note,Lab\nAl,"${'a\n'.repeat(200)}",${mark}`, 'utf16le');
  expect(readExport(book(''), 'Lab', { encoding: 'utf-16le' }).filled(new Map([[0, 7]]))).toEqual(
    book(7),
  );
});

test.each([
  ['cut short', Buffer.concat([Buffer.from('\ufeffName,Lab\nAl,', 'utf16le'), Buffer.of(65)])],
  ['byte of its separator', Buffer.from('Name|Lab\n\x83\x7c|', 'latin1')],
])('refuses: %s', (words, bytes) => {
  expect(() => readExport(bytes, 'Lab', { encoding: 'shift_jis' })).toThrow(words);
});
