import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { file, folder } from '../../folder.ts';
import { built, lab } from '../../lab.ts';
import { BALLS, MARKS, read, ROLLS, workbook } from '../../sheets.ts';

test('a quote that is never closed spoils its own row alone', async () => {
  expect(await read(['name,score', 'Al,180', '', '"Bo,99', 'Al,180'])).toEqual({
    games: ['Al 180', 'Al 180'],
    problems: ['4 invalid-row'],
  });
});

test('line numbers count the lines inside quoted cells', async () => {
  const sheet = ['name,note,score', 'Al,"two', 'lines",180', 'Bo,,x'];
  expect(await read(sheet)).toEqual({ games: ['Al 180'], problems: ['4 invalid-total'] });
});

describe('a file that cannot be scored gets one line', () => {
  const huge = file('huge.csv', '');
  truncateSync(huge, 201e6);

  test.each([
    ['no such file', join(folder, 'missing.csv')],
    ['a folder', folder],
    ['empty', file('empty.csv', '\ufeff\n')],
    ['save it as CSV', file('book.xlsx', 'PK\x03\x04\x14\0\0\0')],
    ['save it as .xlsx or CSV', file('old.xls', '\xd0\xcf\x11\0\0')],
    ['save it as .xlsx or CSV', file('open.ods', zipSync({ 'content.xml': Buffer.from('<a/>') }))],
    ['--encoding utf-16le', file('unmarked.csv', Buffer.from('name,score\nAl,99', 'utf16le'))],
    [
      'more than 5,000,000 cells',
      file(
        'far.xlsx',
        workbook({
          A: '<worksheet><sheetData><row r="99999"><c r="XFD99999"><v>1</v></c></row></sheetData></worksheet>',
        }),
      ),
    ],
    ['the limit is 1000', file('wide.csv', `name,score${',a'.repeat(9999)}\nAl,99`)],
    ['larger than 200 MB', huge],
    ['longer than 1 MiB', file('line.csv', `name,score\n${'7'.repeat(2e6)}`)],
    ['21 ball columns', file('prose.txt', 'Dear team,\nsee you at 7.')],
    [
      'JSON and YAML are not read',
      file('games.json', JSON.stringify([{ rolls: ROLLS[0].split(',').map(Number) }])),
    ],
    [
      'JSON and YAML are not read',
      file('games.yaml', `games:\n  - bowler: Al\n    frames: ${MARKS[0]}`),
    ],
    ['frame 10, ball 3', file('short.csv', `score,${BALLS.replace(',f10_t3', '')}\n99`)],
    ['no column for frame 6', file('gap.csv', 'Name,1,2,3,4,5,7,8,9,10,Total\nAl,,,,,,,,,,99')],
  ])('%s', async (cause, path) => {
    const { stdout, stderr, status } = await built(['bowling', 'score', path]);
    expect([stdout, status]).toEqual(['', 1]);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
    expect(stderr.startsWith(`${path}: `)).toBe(true);
  });

  test('and the other files are still scored', async () => {
    const paths = [file('a.csv', 'name,score\nAl,100'), join(folder, 'missing.csv'), '-'];
    const { stdout, status } = await lab(['bowling', 'score', ...paths], `AL: ${MARKS[0]}`);
    expect([stdout, status]).toEqual([expect.stringMatching(/Al +2 +280 +140 +180/), 1]);
  });
});
