import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { ProgressBar } from '../../../src/terminal/progress-bar.ts';
import { lab, lines, STRIKES } from '../../lab.ts';
import { MARKS, read, workbook } from '../../sheets.ts';

const SHEET = lines(`Bo: ${MARKS[1]}`, `Al: ${MARKS[0]}`, ` ａl : ${MARKS[1]}`);

test('the table ranks bowlers by average', async () => {
  // Al: 9 strikes at 23 racks, and 4 spares at 13 chances.
  expect((await lab('bowling score --handicap 90/220', SHEET)).stdout).toBe(
    lines(
      '#  Bowler  Games  Pinfall  Average  High  Strikes  Spares  Handicap',
      '1  Al          2      302      151   180      39%     31%        62',
      '2  Bo          1      122      122   122      27%     25%        88',
    ),
  );
});

test('--json', async () => {
  const { stdout, stderr, status } = await lab(
    'bowling score --json',
    lines(`Al: ${MARKS[0]}`, 'Bo: X 77'),
  );
  const message = 'Frame 2: 7 pins is too many, with only 3 standing.';
  expect(JSON.parse(stdout)).toEqual({
    games: [{ file: 'stdin', line: 1, name: 'Al', total: 180, marks: MARKS[0] }],
    bowlers: [{ name: 'Al', games: 1, pinfall: 180, average: 180, high: 180 }],
    problems: [{ file: 'stdin', line: 2, code: 'too-many-pins', message }],
    tables: [{ file: 'stdin', line: 1, layout: 'notation', names: [], games: [] }],
    skipped: [],
  });
  expect([stderr, status]).toEqual([
    `stdin:2: ${message}\nstdin: no header, notation line by line.\n`,
    1,
  ]);
});

test('--csv keeps formulas as text, and reads back', async () => {
  const gutters = '-- '.repeat(10).trim();
  const { stdout } = await lab(
    'bowling score --csv',
    lines('name,score,marks', `=A1,,${gutters}`, '"Li, Bo",99,'),
  );
  expect(stdout).toBe(
    lines('file,line,name,total,marks', `stdin,2,"'=A1",0,"'${gutters}"`, 'stdin,3,"Li, Bo",99,'),
  );
  expect(await read(stdout)).toEqual({ games: ['=A1 0', 'Li, Bo 99'], problems: [] });
});

test('nameless games form one bowler, with a notice', async () => {
  const { stdout, stderr } = await lab('bowling score', lines(MARKS));
  expect(stdout).toMatch(/\(no name\) +2 +302/);
  expect(stderr).toContain('2 games with no name');
});

test('a card shows splits and fouls, and leaves unsettled frames open', async () => {
  const { stdout } = await lab(['bowling', 'score', '--card', '--ascii', '--game', 'X S8/ F9 7/']);
  expect(stdout).toBe(
    lines(
      '(no name)',
      '+--1---+--2---+--3---+--4---+--5---+--6---+--7---+--8---+--9---+---10----+Total+',
      '|    X |(8) / | F  9 | 7  / |      |      |      |      |      |         |     |',
      '|   20 |   30 |   39 |      |      |      |      |      |      |         |  49 |',
      '+------+------+------+------+------+------+------+------+------+---------+-----+',
      '',
      '49 so far, and at most 239. Next: frame 5, roll 1.',
    ),
  );
});

test('any script lines up, and nothing passes 80 columns', async () => {
  const names = ['山田太郎', 'Zoe\u0308', '👩‍💻', '長'.repeat(60), '\x1b[31mRed\x9b'];
  const sheet = lines(names.map((name) => `${name}: ${MARKS[0]}`));
  const table = (await lab('bowling score', sheet)).stdout.trimEnd().split('\n');
  expect(new Set(table.map((line) => stringWidth(line))).size).toBe(1);
  const cards = (await lab('bowling --card', lines(names.flatMap((name) => [name, ...STRIKES]))))
    .stdout;
  const drawn = cards.slice(cards.lastIndexOf('\n', cards.indexOf('\n┌') - 1)).split('\n');
  expect(Math.max(...drawn.map((line) => stringWidth(line)))).toBe(80);
  for (const flag of ['', '--card', '--csv', '--json']) {
    expect((await lab(`bowling score ${flag}`, sheet)).stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test('a flag before the subcommand is used or refused, never ignored', async () => {
  const { stdout } = await lab('bowling --scoring current-frame score --json --game X');
  expect(JSON.parse(stdout)).toMatchObject({ games: [{ total: 30 }], bowlers: [] });
  expect((await lab('bowling --echo score')).status).toBe(2);
});

test.each(['--handicap 220/90', '--handicap 90', '--json --csv', '--game X 7/'])(
  '%s is wrong usage',
  async (flags) => {
    expect(await lab(`bowling score ${flags}`)).toMatchObject({ stdout: '', status: 2 });
  },
);

test('the progress bar waits for slow work, and cleans up', () => {
  vi.useFakeTimers();
  const written = [];
  const bar = new ProgressBar('Scoring', { write: (text) => written.push(text) });
  bar.show(0.1);
  vi.advanceTimersByTime(1000);
  bar.show(0.5);
  bar.clear();
  vi.useRealTimers();
  expect(written).toEqual(['\rScoring [############............] 50%\x1b[K', '\r\x1b[K']);
});

test('an average drops its fraction, however large', async () => {
  const { stdout } = await lab('bowling score --json', 'Name,Score\nAl,150\nAl,151\nAl,151');
  expect(JSON.parse(stdout).bowlers).toMatchObject([{ pinfall: 452, average: 150 }]);
});

const WEEK = [
  'Spieler;Team;Spiel 1;Spiel 2;Spiel 3',
  'Bo;Owls;150;150;150',
  'Al;Owls;150;151;151',
  'Cy;Otters;0;0;0',
  'Summe;;300;301;301',
];

test('the reading is shown in one line, and bowlers rank by their exact average', async () => {
  expect(await lab('bowling score', lines(WEEK, WEEK[0], 'Di;Otters;99;;'))).toEqual({
    status: 0,
    stderr:
      'stdin: names from "Spieler", games from "Spiel 1" to "Spiel 3"; 2 rows skipped (absent, subtotal).\n' +
      'stdin: not counted (subtotal): "Summe".\n',
    stdout: lines(
      '#  Bowler  Games  Pinfall  Average  High  High series',
      '1  Al          3      452      150   151          452',
      '2  Bo          3      450      150   150          450',
      '3  Di          1       99       99    99            -',
    ),
  });
});

test.each([
  ['--name-column team --game-columns 3,5', ['Owls 150', 'Owls 150', 'Owls 150', 'Owls 151'], []],
  ['--name-column 1,2 --game-columns 4', ['Bo Owls 150', 'Al Owls 151'], []],
  ['--name-column Bowler', [], ['null unknown-layout']],
  ['--game-columns 9', [], ['null unknown-layout']],
])('%s overrules the reading', async (flags, games, problems) => {
  expect(await read(WEEK, flags)).toEqual({ games, problems });
});

test('several columns that could be names get a notice with the flag', async () => {
  const { stderr } = await lab('bowling score', 'Foo,Bar,Score\nAl,Owls,99');
  expect(stderr).toContain('If they are in "Foo" or "Bar", say so with --name-column.');
});

test.each([
  ['Windows-1252', 'M\xfcller', 'M\xf6ller'],
  ['Windows-1251', '\xc8\xe2\xe0\xed', '\xce\xeb\xe5\xe3'],
  ['Shift JIS', '\x8eR\x93c', '\x8dR\x93c'],
])('two names in %s stay two bowlers, with a notice', async (_, one, other) => {
  for (const header of [
    'name,g1,g2\n',
    '\xc8\xec\xff,\xc8\xe3\xf0\xe0 1,\xc8\xe3\xf0\xe0 2\n',
    '',
  ]) {
    const bytes = Buffer.from(`${header}${one},180,190\n${other},120,130`, 'latin1');
    const { stdout, stderr, status } = await lab('bowling score --json', [bytes]);
    expect(JSON.parse(stdout).bowlers.map(({ pinfall }) => pinfall)).toEqual([370, 250]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('--encoding')]);
  }
});

test('a heading is known without its accents', async () => {
  const sheet = 'Équipe;Prénom;Partie 1;Partie 2\nHiboux;Luc;180;190\nHiboux;Anne;120;130';
  const { games } = await read(Buffer.from(sheet, 'latin1'));
  expect(games).toEqual(['Luc 180', 'Luc 190', 'Anne 120', 'Anne 130']);
});

test('--encoding', async () => {
  const yamada = Buffer.concat([
    Buffer.from('name,score\n'),
    Buffer.from('8e529363', 'hex'),
    Buffer.from(',99'),
  ]);
  expect((await read(yamada, '--encoding Shift-JIS')).games).toEqual(['山田 99']);
  expect((await lab('bowling score --encoding klingon', 'x')).status).toBe(2);
});

test("a workbook's games, problems and skips name their sheet", async () => {
  const book = workbook({
    Notes: [['Dues']],
    May: [['Name', 'Score'], [], ['Al', '99'], ['Bo', '999']],
  });
  const { stdout, stderr } = await lab('bowling score --json', [book]);
  expect(JSON.parse(stdout)).toMatchObject({
    games: [{ sheet: 'May', line: 3 }],
    problems: [{ sheet: 'May', line: 4 }],
    tables: [{ sheet: 'May', names: ['Name'], games: ['Score'] }],
    skipped: [{ sheet: 'Notes', reason: 'sheet with no games' }],
  });
  expect(stderr).toContain('stdin[May]:4: ');
});
