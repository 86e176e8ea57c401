// What the reader says of a sheet besides its games: how it read, what it skipped, what it doubts.
import { readSheet, readSheets } from '@lab/bowling/sheets';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { BALLS, MARKS, ROLLS, SLOTS } from './examples.ts';

const rowsOf = (sheet) => sheet.split(' ~ ').map((row) => row.split(','));
const all = (sheet, kind, options = {}) =>
  [...readSheet(rowsOf(sheet), options)].filter((reading) => reading.kind === kind);
/** Each row's fate, in a word or as `name=total`. */
const told = (readings) =>
  [...readings]
    .filter(({ kind }) => kind !== 'table')
    .map((one) => (one.kind === 'game' ? `${one.name}=${one.total}` : (one.reason ?? one.code)))
    .join(', ');

const TWO = 'Name,G1,G2 ~ Ada,81,68 ~ Bo,37,98';
const PLAYED = 'Ada=81, Ada=68, Bo=37, Bo=98';

test.each([
  [
    `${TWO} ~ Team total,1,2 ~ Scratch,3,4 ~ Team Hdcp,5,6`,
    `${PLAYED}, subtotal, subtotal, handicap`,
  ],
  [`${TWO} ~ Average,1,2 ~ Points,30,40 ~ High game,5,6`, `${PLAYED}, average, points, summary`],
  [`${TWO} ~ Low game,37,68 ~ Games won,2,1`, `${PLAYED}, summary, points`],
  [`${TWO} ~ Owls average,59,83 ~ Cy,90,91`, `${PLAYED}, average, Cy=90, Cy=91`],
  [`${TWO} ~ Owls total,400,500`, `${PLAYED}, subtotal`],
  [`${TWO} ~ Max Score,70,71`, `${PLAYED}, Max Score=70, Max Score=71`],
  [`${TWO} ~ Total,118,166 ~ Max Score,70,71`, `${PLAYED}, subtotal, summary`],
  [`${TWO} ~ Total,118,166 ~ Max Gross,70,71`, `${PLAYED}, subtotal, Max Gross=70, Max Gross=71`],
  [`${TWO} ~ Total,118,166 ~ Cy,11,5`, `${PLAYED}, subtotal, Cy=11, Cy=5`],
  [`${TWO} ~ Owls,118,167`, `${PLAYED}, Owls=118, Owls=167`],
  [`${TWO} ~ Owls,418,466`, `${PLAYED}, subtotal`],
  [`${TWO} ~ Vacant,100,100 ~ Owls,218,266`, `${PLAYED}, absent, subtotal`],
  [`${TWO} ~ Cy,a100,100a ~ Owls,218,266`, `${PLAYED}, absent, subtotal`],
  ['Name,G1,G2 ~ Ada,81,68 ~ Vacant,90,90 ~ Bo,81,68', 'Ada=81, Ada=68, absent, Bo=81, Bo=68'],
  [
    'Team,Name,G1,G2 ~ Owls,Ada,81,68 ~ ,Bo,37,98 ~ Hdcp,,20,20 ~ Pts,,1,0',
    `${PLAYED}, handicap, points`,
  ],
  ['Name,Sponsor,Score ~ Ada,Total,90 ~ ,Vacant,100 ~ ,Average,95', 'Ada=90, Ada=100, Ada=95'],
  [
    'Place,Score ~ Elm,90 ~ Oak,100 ~ Average,95 ~ Total,190',
    'null=90, null=100, average, subtotal',
  ],
  ['Name,Score ~ Vacant,120 ~ ,121 ~ Ada,90 ~ ditto,91', 'absent, absent, Ada=90, Ada=91'],
  [
    'Name,Score ~ Ada,90 ~ Vacant ~ ,120 ~ Week 2 ~ Bo ~ ,91',
    'Ada=90, absent, absent, title, name alone, Bo=91',
  ],
  ['Name,Score,Notes ~ Ada,90 ~ ,,Cy ~ ,91', 'Ada=90, name alone, Ada=91'],
  [
    'Name,G1,G2 ~ #REF!,81,68 ~ ,50,51 ~ #N/A,0,0 ~ #N/A,,',
    'invalid-row, invalid-row, invalid-row, no games',
  ],
  ['First,Last,Score ~ Ada,#REF!,90 ~ Bo,Roy,91', 'invalid-row, Bo Roy=91'],
  ['Name,Score,Blind ~ Ada,90,170 ~ Bo,91,TRUE ~ Cy,92,abs', 'Ada=90, absent, absent'],
  ['Name,Score,Status ~ Ada,90,1 ~ Bo,91,Blind', 'Ada=90, absent'],
  [
    'Name,Score,Present ~ Ada,90,TRUE ~ Bo,91,FALSE ~ Cy,92,no ~ Di,93,',
    'Ada=90, absent, absent, Di=93',
  ],
  ['Name,Score,Attendance ~ Ada,90,1 ~ Bo,91,0 ~ Cy,92,absent', 'Ada=90, absent, absent'],
  ['Name,Score,Paid,Status ~ Ada,90,no,0', 'Ada=90'],
  [
    'Ada Lee,bowler bowler bowler,60,60 ~ Bo Lee,handicap,90,90',
    'null=60, null=60, null=90, null=90',
  ],
  ['Team,Name,G1,G2 ~ Owls,Ada,81,68 ~ Hdcp,,40,40', 'Ada=81, Ada=68, handicap'],
  ['Date,Ada,Bo ~ 1/2/26,81,37 ~ 1/2/26,68,99 ~ ,74.5,68', 'Ada=81, Bo=37, Ada=68, Bo=99, average'],
  ['Name,G1,G2 ~ Ada,81,68 ~ Bo,37,98 ~ Cy,59,93.5', `${PLAYED}, Cy=59, invalid-total`],
  ['Name,Quarter 1,Quarter 2 ~ Ada,181,168', 'unknown layout, unknown layout, unknown-layout'],
  [
    'Name,G1,G2 ~ Ada,81,68 ~ Bo,-15,-38 ~ Cy,70,75',
    'Ada=81, Ada=68, invalid-total, invalid-total, Cy=70, Cy=75',
  ],
  ['Name,Score ~ Ada,90,paid up ~ Bo,91,7', 'Ada=90, invalid-row'],
  ['Ada,81,68,paid in full ~ Bo,37,98,bye', PLAYED],
  [
    'Elm Lanes League ~ Season 2026 ~ Lane: 12 ~ Ada 81 68 ~ Bo 37 98',
    `title, title, title, ${PLAYED}`,
  ],
  ['Ada: 81 ~ Bo: 37 ~ It all went wrong for her in frame 10', 'Ada=81, Bo=37, title'],
  ['Home Player,Away Player,Away Score,Home Score ~ Ada,Bo,37,81', 'Ada=81, Bo=37'],
  ['Bowler 1,Bowler 2,Game 1,Game 2 ~ Ada,Bo,81,68', 'null=81, null=68'],
  ['G1,G2,Name,G1,G2,Name ~ 81,68,Ada,37,98,Bo', PLAYED],
  ['Name,G1,G2,Opponent,G1,G2 ~ Ada,81,68,Cy,70,75 ~ Bo,37,98,Di,80,95', PLAYED],
  ['Name,G1,G2,Name,G1,G2 ~ Ada,81,68,Bo,37,98 ~ ,,,Cy,0,0', `${PLAYED}, absent`],
  ['Game,Ada,Bo,Max,Min ~ 1,81,37,81,37 ~ 2,68,98,98,68', 'Ada=81, Bo=37, Ada=68, Bo=98'],
  ['Game,Ada,Bo ~ 1,81,37 ~ Game,Cy,Di ~ 1,68,98', 'Ada=81, Bo=37, Cy=68, Di=98'],
  [',Game 1,,Game 2, ~ Name,Pins,Pts,Pins,Pts ~ Ada,81,1,68,0 ~ Bo,37,0,98,1', `title, ${PLAYED}`],
  [`Name,Score,Notes ~ Ada,81,${MARKS[0]}`, 'Ada=81'],
  [`Name,Total,${BALLS} ~ Ada,#REF!,${SLOTS[0]} ~ Bo,0 ~ Cy,301`, 'Ada=180, absent, invalid-total'],
  [`John F Roy ${MARKS[0]} ~ Tom Week ${MARKS[1]}`, 'John F Roy=180, Tom Week=122'],
  [`Ada F ~ ${ROLLS[0]}`, 'name alone, Ada F=180'],
])('%s', (sheet, expected) => expect(told(readSheet(rowsOf(sheet)))).toBe(expected));

test.each([
  [TWO, undefined],
  ['Name,G1,G2,Extra Pot ~ Ada,81,68,5', undefined],
  [
    'Name,G1,G2,Foo ~ Ada,81,68,77',
    'Not counted: "Foo". To count other columns, use `gameColumns`.',
  ],
  ['Name,G1,G2,Foo ~ Ada,81,68,74.5 ~ Bo,37,98,67.5', undefined],
  [
    'Name,Nickname,Score ~ Ada,Ace,81',
    'The names are from "Name", and not from "Nickname". To choose, use `nameColumn`.',
  ],
  ['School,Score ~ Elm,81', 'The names are from "School". To choose, use `nameColumn`.'],
  [
    'Foo,Bar,Score ~ Ada,Elm,81',
    'The games have no names. If they are in "Foo" or "Bar", say so with `nameColumn`.',
  ],
  ['Date,Score ~ May,81', undefined],
  [
    'Name,G1,G2,Total ~ Ada,81,68,400 ~ Bo,37,98,410 ~ Cy,70,71,420',
    '"Total" is not the sum of these games; if some are missing, name them all with `gameColumns`.',
  ],
  [
    'Name,Score ~ Ada,90 ~ Bo,100 ~ Cy,190',
    'The game at line 4, of "Cy", equals the sum of those above. It was counted; if it is a total, label it Total.',
  ],
  [
    'Date,Ada,Bo ~ 1/2/26,81,37 ~ 1/9/26,68,98',
    '"Ada" and "Bo" were taken for bowlers. If they are games, use `gameColumns`.',
  ],
  [
    'Game,Ada,Bo,Cy ~ 1,81,37,20 ~ 2,68,98,25',
    'Not counted: "Cy", which may be a bowler\'s. To count it, use `gameColumns`.',
  ],
  [
    'Name,1,2,3,4,5,6,7,8,9,10 ~ Ada,11,12,13,14,15,16,17,18,22,23 ~ Bo,11,12,13,14,15,16,17,18,26,27',
    expect.stringMatching(
      /^The games could also be "1".*\(frame-points\), since the headings count ten/,
    ),
  ],
])('the notice of %s', (sheet, notice) => expect(all(sheet, 'table')[0].notice).toEqual(notice));

test.each([
  ['Name,G2,G1,Total ~ Ada,81,68,149', 'totals', ['Name'], ['G1', 'G2']],
  [',G1,G2 ~ Ada,81,68', 'totals', ['column 1'], ['G1', 'G2']],
  ['Ada 81 68', 'totals', [], []],
  [`Ada,${ROLLS[0]}`, 'rolls', [], []],
  [`Name,Marks ~ Ada,${MARKS[0]}`, 'notation', ['Name'], ['Marks']],
])('the table of %s', (sheet, layout, names, games) =>
  expect(all(sheet, 'table')).toEqual([{ kind: 'table', line: 1, layout, names, games }]),
);

test('chosen columns of balls are the only games', () => {
  const options = { nameColumn: 'Name', gameColumns: 'Marks' };
  const sheet = `Name,Marks,Score ~ Ada,${MARKS[0]},180 ~ Bo,,122`;
  expect(told(readSheet(rowsOf(sheet), options))).toBe('Ada=180, no games');
});

test('a row may give its own line, and its fault', () => {
  const rows = [
    { line: 3, cells: ['"League'], fault: 'Unclosed.' },
    ['Name', 'Score'],
    { line: 9, cells: ['Ada', 90] },
    { line: 12, cells: ['Bo', 91], fault: 'Unclosed.' },
  ];
  expect([...readSheet(rows)].map(({ kind, line, message }) => [kind, line, message])).toEqual([
    ['skipped', 3, undefined],
    ['table', 4, undefined],
    ['game', 9, undefined],
    ['problem', 12, 'Unclosed.'],
  ]);
});

test('a doubt deep in a long table brings its reading again', () => {
  const rows = Array.from({ length: 300 }, (_, at) => `Bowler ${at},200`).join(' ~ ');
  const tables = all(`Name,Score ~ ${rows} ~ Week 2 ~ Ada,90 ~ Bo,100 ~ Cy,190`, 'table');
  expect(tables.map(({ line, notice }) => [line, notice])).toEqual([
    [1, undefined],
    [1, expect.stringContaining('line 305')],
  ]);
});

test('many tables that cannot be told get two messages', () => {
  const tables = ['Foo', 'Bar', 'Baz', 'Qux'].map((word) => `Name,Avg,${word} Avg ~ Ada,170,150`);
  expect(all(tables.join(' ~ '), 'problem').map(({ line, message }) => [line, message])).toEqual([
    [
      1,
      expect.stringMatching(
        /Scores may be in "Avg" or "Foo Avg"; names in "Name".*`nameColumn`\.$/,
      ),
    ],
    [3, expect.stringMatching(/ Nor were 2 more tables read, from line 5 on\.$/)],
  ]);
});

describe('several sheets', () => {
  const tabs = (...sheets) =>
    readSheets(
      sheets.map((sheet, at) => ({ file: 'a.xlsx', sheet: `T${at}`, rows: rowsOf(sheet) })),
    );
  const notice = (readings) => [...readings].find(({ kind }) => kind === 'table').notice;
  const MORE = `${TWO} ~ Cy,70,71`;

  test('part of an earlier table is a copy, and so are its tables put together', () => {
    const [, part] = tabs(MORE, TWO).map((readings) => [...readings]);
    expect([told(part), notice(part)]).toEqual([
      'copy, copy',
      'The table at line 1 repeats games from the one at line 1 of a.xlsx[T0], so it was not counted.',
    ]);
    const blocks = 'Name,Score ~ Ada,90 ~ Name,Score ~ Bo,91';
    expect(tabs(blocks, 'Name,Score ~ Bo,91 ~ Ada,90').map(told)[1]).toBe('copy, copy');
  });

  test('a table that adds to an earlier one counts, with a notice', () => {
    const [, longer] = tabs(TWO, MORE).map((readings) => [...readings]);
    expect([told(longer), notice(longer)]).toEqual([
      `${PLAYED}, Cy=70, Cy=71`,
      expect.stringContaining('counted again'),
    ]);
  });

  test('one game may repeat in a sheet, and one series in a longer table', () => {
    const once = 'Name,Score ~ Ada,90';
    expect(tabs(`${once} ~ ${once}`, once).map(told)).toEqual(['Ada=90, Ada=90', 'copy']);
    expect(tabs(TWO, 'Name,G1,G2 ~ Ada,81,68').map(told)[1]).toBe('Ada=81, Ada=68');
  });

  test('reading them again changes nothing', () => {
    const readings = tabs(TWO, TWO);
    expect([readings.map(told), readings.map(told)].flat()).toEqual([
      PLAYED,
      'copy, copy',
      PLAYED,
      'copy, copy',
    ]);
  });

  test('a tab of notes is skipped, but not one of faulty games', () => {
    const misread = `Name,G1,G2${' ~ Ada,1O5,99'.repeat(30)}`;
    const fates = tabs(TWO, 'Ask Bo X 7/', 'Name,Score ~ Ada,301', misread).map(told);
    expect(fates.slice(1, 3)).toEqual(['sheet with no games', 'invalid-total']);
    expect(fates[3]).toMatch(/unknown-layout$/);
    expect(tabs('Notes', 'More notes').map(told)).toEqual(
      new Array(2).fill('title, unknown-layout'),
    );
  });

  test.each(
    [
      null,
      [null],
      [{ rows: [] }],
      [{ file: 'a', rows: 'x' }],
      [{ file: 'a', rows: [], tab: 1 }],
    ].map((one) => [one]),
  )('bad sheets are refused (%#)', (sheets) =>
    expect(codeOf(() => readSheets(sheets))).toBe('invalid-options'),
  );
});
