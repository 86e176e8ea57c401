import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { file, folder } from './folder.ts';
import { built, lab } from './lab.ts';
import { BALLS, MARKS, read, ROLLS, SLOTS, workbook } from './sheets.ts';

describe('a faulty row is reported, and the rest are scored', () => {
  const good = {
    balls: [`name,${BALLS}`, `Al,${SLOTS[0]}`],
    frames: ['name,1,2,3,4,5,6,7,8,9,10', `Al,${MARKS[0].replaceAll(' ', ',')}`],
    column: ['name,marks', `Al,${MARKS[0]}`],
    lines: ['League night', `Al: ${MARKS[0]}`],
    flat: ['League night', `Al,${ROLLS[0]}`],
    totals: ['name,score', 'Al,180'],
  };

  test.each([
    ['balls', `Bo,${SLOTS[0].replace('10,,', '10,3,')}`, 'too-many-pins'],
    ['balls', `Bo,${SLOTS[0].slice(0, -1)}`, 'unfinished'],
    ['balls', `Bo,${SLOTS[0].replace('7,2', ',2')}`, 'unfinished'],
    ['balls', `Bo,${SLOTS[1].replace('2,8,10,', '2,8,1O,')}`, 'invalid-notation'],
    ['balls', `Bo,${'1,'.repeat(20)}1`, 'game-over'],
    ['balls', `Bo,1,${SLOTS[0]}`, 'invalid-row'],
    ['frames', 'Bo,X,X,,X,X,X,X,X,X,72', 'unfinished'],
    ['frames', 'Bo,X,X,7,X,X,X,X,X,X,72', 'invalid-notation'],
    ['frames', 'Bo,X,X,X X,X,X,X,X,X,X,X', 'invalid-notation'],
    ['column', 'Bo,X 7/ 99', 'too-many-pins'],
    ['column', 'Player 2,rained off', 'invalid-notation'],
    ['lines', 'Bo: X 7/', 'unfinished'],
    ['lines', 'Bo: XXXXXXQXXXXX', 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1].replace('0,9', '09')}`, 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1].replace('0,9', '0,,9')}`, 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1]},3`, 'game-over'],
    ['flat', 'Bo,7', 'unfinished'],
    ['totals', 'Bo,301', 'invalid-total'],
    ['totals', 'Bo,14.5', 'invalid-total'],
    ['totals', 'Bo,1,80', 'invalid-row'],
    ['totals', '"Bo,99', 'invalid-row'],
  ])('%s: %s', async (layout, row, code) => {
    const [first, game] = good[layout];
    expect(await read([first, game, '', row, game])).toEqual({
      games: ['Al 180', 'Al 180'],
      problems: [`4 ${code}`],
    });
  });
});

test('a bad total loses that cell alone, and a wrong one loses nothing', async () => {
  expect(await read(['Bowler,Game1,Game2', 'Al,1OO,99'])).toEqual({
    games: ['Al 99'],
    problems: ['2 invalid-total'],
  });
  expect(await read([`name,total,score,${BALLS}`, `Al,180,181,${SLOTS[0]}`])).toEqual({
    games: ['Al 180'],
    problems: ['2 total-mismatch'],
  });
});

test('line numbers count the lines inside quoted cells', async () => {
  const sheet = ['name,note,score', 'Al,"two', 'lines",180', 'Bo,,x'];
  expect(await read(sheet)).toEqual({ games: ['Al 180'], problems: ['4 invalid-total'] });
});

test('a typo in a row of balls never passes unnoticed as another total', async () => {
  const row = `Al,180,${SLOTS[0]}`;
  const typo = fc.tuple(
    fc.integer({ min: 7, max: row.length }),
    fc.nat(1),
    fc.constantFrom('', ...',0159X/ o'),
  );
  await fc.assert(
    fc.asyncProperty(typo, async ([at, cut, added]) => {
      const { games, problems } = await read([
        `name,score,${BALLS}`,
        row.slice(0, at) + added + row.slice(at + cut),
      ]);
      expect(problems.length > 0 || games.join() === 'Al 180').toBe(true);
    }),
  );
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

test("a spreadsheet's error is a problem, and its decimal points are none", async () => {
  expect(await read(['Name,Score', 'Al,#DIV/0!', 'Bo,99.0'])).toEqual({
    games: ['Bo 99'],
    problems: ['2 invalid-total'],
  });
  const sheet = ['Name,1,2,3,4,5,6,7,8,9,10', `Al,${MARKS[0].replaceAll(' ', ',')}`];
  expect(await read(sheet.map((row) => row.replace(/(?<=,)\d+(?=,|$)/g, '$&.0')))).toEqual({
    games: ['Al 180'],
    problems: [],
  });
});
