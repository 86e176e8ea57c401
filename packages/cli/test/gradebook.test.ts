import { expect, test } from 'vitest';
import { readExport } from '../src/checking/export-file.ts';
import { matchRows } from '../src/checking/roster.ts';
import { file } from './folder.ts';
import { lab } from './lab.ts';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODINGS))('only the cell changes in %s', (_, encode) => {
  for (const by of [',', ';', '\t']) {
    for (const end of ['\n', '\r\n', '\r']) {
      const book = (mark) =>
        encode(`"Name, full"${by}Übung${by}x${end}${end}"Zoë ""Z"""${by}${mark}${by}"a${end}b" `);
      const read = readExport(book('old'), 'übung');
      expect(read.rows[1][0]).toBe('Zoë "Z"');
      expect(read.filled(new Map([[1, 2.5]]))).toEqual(book('2.5'));
    }
  }
});

test.each([
  ['Name;Lab;Quiz\nAda;;7,5', 'Name;Lab;Quiz\nAda;2,5;7,5'],
  ['sep=;\nName;Quiz;Lab\nAda', 'sep=;\nName;Quiz;Lab\nAda;;2.5'],
])('a mark fits into %j', (before, after) =>
  expect(String(readExport(Buffer.from(before), 'Lab').filled(new Map([[0, 2.5]])))).toBe(after),
);

const rowsOf = (csv, ...students) => matchRows(students, readExport(Buffer.from(csv), 'Lab'));

test('nobody is matched by a guess', () => {
  const names = 'First,Last,Quiz,Lab\nAda,Byron,,\nBo,Lee,,\nBo,Lee,,\nZoë,Wu,7,';
  const [ada, bo, zoe] = [
    { name: 'byronada', id: '7' },
    { name: 'Bo Lee', id: '8' },
    { name: 'Zoe Wu', id: '9' },
  ];
  expect(rowsOf(names, ada, bo, zoe)).toEqual([0, undefined, 3]);
  expect(rowsOf(names, { name: 'Ada Byron' }, { name: 'Byron, Ada' })).toEqual([
    undefined,
    undefined,
  ]);
  expect(rowsOf('Name,ID,Lab\nBo Lee,18,\nBo Lee,8,\nZoe Wu,19,', bo, zoe)).toEqual([1, undefined]);
});

test.each([
  ['marks', 'Name,Midterm,Lab\nAda,86,\nBo,85,\nCy,70,', [0, 1, 2]],
  ["another system's ids", 'Name,ID number,Lab\nAda,86,\nBo,4001,\nCy,4002,', [0, 1, 2]],
  ['all the ids, under their heading', 'Name,ID,Lab\nAda,86,\nBo,85,\nCy,87,', [1, 0, 2]],
])('where the names disagree with a column of %s', (_, csv, rows) => {
  const students = ['Ada', 'Bo', 'Cy'].map((name, at) => ({ name, id: String(85 + at) }));
  expect(rowsOf(csv, ...students)).toEqual(rows);
});

test('those left over on either side are named', async () => {
  const book = file('book.csv', 'Student,Lab\nPoints Possible,5\n"Byron, Ada",4\n');
  expect(
    (await lab(['bowling', 'grade', 'bo', '--gradebook', book, '--column', 'Lab'])).stderr,
  ).toMatch(/no one row.*\n {2}bo: 0\nRows with no submission.*\n {2}Byron, Ada\n$/);
});

test.each([
  ['Name,Lab 40\nAda,', 2, 'No column is named "Lab 4". The columns are:\n  Name\n  Lab 40'],
  ['Name,Lab 4 (1),Lab 4 (2)\nAda,,', 2, 'Several columns'],
  ['Name,Lab 4\n"Ada,', 1, 'no closing quote'],
  ['Name,Lab 4\n', 1, 'no students'],
  ['', 1, 'empty'],
  ['PK\x03\x04\0\0', 1, 'as CSV'],
])('the export %j is refused before any grading', async (csv, status, message) => {
  const work = () => expect.unreachable();
  const args = ['bowling', 'grade', 'a', '--gradebook', file('bad.csv', csv), '--column', 'Lab 4'];
  expect(await lab(args, '', { work })).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    status,
  });
});
