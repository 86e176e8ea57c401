import { expect, test } from 'vitest';
import { readExport } from '../../src/gradebook/export-file.ts';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODINGS))('only the cell changes in %s', (name, encode) => {
  for (const by of [',', ';', '\t']) {
    for (const end of ['\n', '\r\n', '\r']) {
      const book = (mark) =>
        encode(`"Name, full"${by}Übung${by}x${end}${end}"Zoë ""Z"""${by}${mark}${by}"a${end}b" `);
      const read = readExport(book('old'), 'übung', {
        encoding: name === 'Windows-1252' ? name : undefined,
      });
      expect(read.rows[0][0]).toBe('Zoë "Z"');
      expect(read.filled(new Map([[0, 2.5]]))).toEqual(book('2.5'));
    }
  }
});

test.each([
  ['Name;Lab;Quiz\nAda;;7,5', 'Name;Lab;Quiz\nAda;2,5;7,5'],
  ['Name;Lab;Most\nAda;;20,00000', 'Name;Lab;Most\nAda;2,5;20,00000'],
  ['sep=;\nName;Quiz;Lab\nAda', 'sep=;\nName;Quiz;Lab\nAda;;2.5'],
])('a mark fits into %j', (before, after) =>
  expect(String(readExport(Buffer.from(before), 'Lab').filled(new Map([[0, 2.5]])))).toBe(after),
);
