import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { ProgressBar } from '../src/terminal/progress-bar.ts';
import { lab, lines, STRIKES } from './lab.ts';
import { MARKS, read } from './sheets.ts';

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
  });
  expect([stderr, status]).toEqual([`stdin:2: ${message}\n`, 1]);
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
