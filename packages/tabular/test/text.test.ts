import { sheetsOf } from '@lab/tabular';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, refusal, rowsOf } from './read.ts';

/** RFC 4180, quoting only where it must. */
const written = (rows, separator) =>
  rows
    .map((cells) =>
      cells
        .map((cell) =>
          cell.includes(separator) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join('\n');

describe('decoding', () => {
  test.each([
    ['UTF-8', '5a6fc3a9', undefined, 'Zoé'],
    ['UTF-8 with a mark', 'efbbbf5a6fc3a9', undefined, 'Zoé'],
    ['UTF-16LE', 'fffe5a006f00e900', undefined, 'Zoé'],
    ['UTF-16BE', 'feff005a006f00e9', undefined, 'Zoé'],
    ['Windows-1252', '8a6fe9', undefined, 'Šoé'],
    ['a named encoding', 'a36f', 'windows-1250', 'Ło'],
    ['an East Asian one', '8e529363', 'Shift-JIS', '山田'],
    ['a mark outranks the name', 'efbbbf5a6fc3a9', 'shift_jis', 'Zoé'],
  ])('%s', async (_, hex, encoding, text) => {
    expect(await cellsOf(Buffer.from(hex, 'hex'), { encoding })).toEqual([[text]]);
  });

  test.each([
    ['utf8', '李', undefined],
    ['utf8', '李', 'utf-8'],
    ['latin1', 'é', undefined],
  ])('a large text in %s', async (written, letter, encoding) => {
    // In UTF-8, the letter lies across the end of the first million bytes.
    const text = `${'\n'.repeat(999_999)}${letter}${'\n'.repeat(33e6)}${letter}`;
    expect(await cellsOf(Buffer.from(text, written), { encoding })).toEqual([[letter], [letter]]);
  });
});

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
    const progress = (done, total) => shares.push(done / total);
    const [{ rows }] = await sheetsOf(Buffer.from('a,b\n'.repeat(8192)), { progress });
    expect(shares).toEqual([]);
    expect([[...rows].length, shares]).toEqual([8192, [0.5, 1]]);
  });
});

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

describe('the separator', () => {
  test.each([
    ['Al,X|7/|9-|X|-8', ['Al', 'X|7/|9-|X|-8']],
    ['Al: X|7/|9-|XX', ['Al: X|7/|9-|XX']],
    ['Name|Score\nAl|99', ['Al', '99']],
    ['Lee, Al;99\nRoy, Bo;98', ['Roy, Bo', '98']],
    ['Al,99,good; fine\nBo,98,late; tired', ['Bo', '98', 'late; tired']],
    ['Name,Score,Notes; misc\nAl,99,good; fine', ['Al', '99', 'good; fine']],
    ['League, week 3\nName;Score\nLee, Al;99', ['Lee, Al', '99']],
    [
      'May, 2026\nOwls, away\nName; Score; Note\nAl; 99; a, b\nBo; 98; c, d; e',
      ['Bo', ' 98', ' c, d', ' e'],
    ],
    ['Owls;Cats\nMon;Tue\nName,Score\nAl,99\nBo,98', ['Bo', '98']],
  ])('of %j', async (text, last) => {
    expect((await cellsOf(text)).at(-1)).toEqual(last);
  });

  test('is not changed by a column of notes', async () => {
    const piece = fc.constantFrom(
      'late',
      'lane',
      '7',
      '12',
      ',',
      ', ',
      ';',
      '; ',
      '|',
      ' | ',
      '\n',
      '"',
      ' ',
    );
    const note = fc.array(piece, { maxLength: 12 }).map((pieces) => `a${pieces.join('')}z`);
    const table = fc.record({
      separator: fc.constantFrom(',', ';', '\t', '|'),
      titles: fc.shuffledSubarray(['Friday league', 'March 3, 2026', 'Owls, away', 'Lanes 1; 2']),
      // The same note throughout is as regular as the true separator.
      notes: fc.oneof(
        fc.array(note, { minLength: 1 }),
        note.map((text) => new Array(9).fill(text)),
      ),
      column: fc.nat(2),
      isRagged: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(table, async ({ separator, titles, notes, column, isRagged }) => {
        const rows = ['Notes', ...notes].map((text, at) => {
          const cells = at === 0 ? ['Name', 'Game 1', 'Game 2'] : ['Al', '180', '99'];
          if (isRagged && at % 2 === 1) cells.pop();
          return cells.toSpliced(column, 0, text);
        });
        const text = [...titles, written(rows, separator)].join('\n');
        expect((await cellsOf(text)).slice(titles.length)).toEqual(rows);
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['It is empty', '\ufeff \n'],
  ['save it as .xlsx or CSV', '\xd0\xcf\x11\0\0'],
  ['binary file', '%PDF-1.7'],
  ['`encoding` utf-16le', Buffer.from('name,score', 'utf16le')],
  ['longer than 1 MiB', `a\n${'7'.repeat(2 ** 20 + 1)}`],
  ['"klingon" is not an encoding', 'a,b', { encoding: 'klingon' }],
  ['"iso-2022-kr" is not an encoding', 'a,b', { encoding: 'iso-2022-kr' }],
  ['no tabs. Leave out `sheet`', 'a,b', { sheet: 'May' }],
  ['JSON and YAML', '[{"rolls": [10]}]', {}, 'unknown-layout'],
  ['JSON and YAML', 'games:\n  - bowler: Al', {}, 'unknown-layout'],
])('refuses: %s', async (words, content, options = {}, code = undefined) => {
  await expect(rowsOf(content, options)).rejects.toMatchObject(refusal(words, code));
});

test('the limits are 1 MiB for a line and 200 MB for a file', async () => {
  expect(await rowsOf(`${'7'.repeat(2 ** 20)}\na`)).toHaveLength(2);
  await expect(sheetsOf(new Uint8Array(200e6 + 1))).rejects.toMatchObject(refusal('200 MB'));
});
