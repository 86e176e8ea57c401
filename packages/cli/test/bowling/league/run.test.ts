import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file } from '../../folder.ts';
import { lab } from '../../lab.ts';

const SEASON = join(import.meta.dirname, '../../samples/league/season.csv');
const { flags, ...expected } = JSON.parse(readFileSync(join(SEASON, '../expected.json'), 'utf8'));
const league = (args, input = '') => lab(['bowling', 'league', ...args], input);

test('the sample season gives its results', async () => {
  const { stdout, status } = await league([SEASON, ...flags, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    ...expected,
    problems: [],
    rules: { establish: 6, lineup: 2 },
  });
  expect(status).toBe(0);
});

test('--week and --csv give the standings as they stood', async () => {
  const { stdout } = await league([SEASON, ...flags, '--week', '1', '--csv', '--points', 'Game=2']);
  expect(stdout.split('\n')).toEqual([
    'rank,name,won,lost,pinfall,total',
    '1,Spare Parts,7,0,894,1245',
    '2,Pin Pals,4,3,983,1283',
    '3,Blind Squirrels,3,4,971,1295',
    '',
  ]);
});

test('a typo is named, its match is provisional, and the rest is ranked', async () => {
  const path = file('typo.csv', readFileSync(SEASON, 'utf8').replace('174,149', '174,1490'));
  const { stdout, stderr, status } = await league([path, ...flags]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`${path}:17: "1490" is not a total`),
  ]);
  expect(stdout.match(/^\S.*(?= +\* provisional$)/gm).map((line) => line.slice(0, 11))).toEqual([
    'Pin Pals   ',
    'Spare Parts',
  ]);
  expect(stdout).toMatch(/^\d {2}Blind Squirrels +7 +5 +58\.3 +2935 +3878$/m);
});

test('names stay text, and the sheet fits 80 columns', async () => {
  const long = 'Very long name '.repeat(5);
  const games = '150,151,152,153,154,155,156,157';
  const sheet = `Lane,Team,Bowler,${[1, 2, 3, 4, 5, 6, 7, 8].map((game) => `G${game}`)}\n1,=1+1\x1b[31m,${long},${games}\n2,${long},Bo,${games}`;
  const { stdout } = await league(['--handicap', '90/220'], sheet);
  expect(stdout.split('\n').filter((line) => line.length > 80 || line.includes('\x1b'))).toEqual(
    [],
  );
  expect((await league(['--csv'], sheet)).stdout).toContain(`"'=1+1"`);
});

test('columns may be named, and a file that is missing costs the others nothing', async () => {
  const sheet = file('liga.csv', 'Wiki,Timu,Bowler,Score\n1,Owls,Ada,150');
  const { stdout, stderr, status } = await league([
    sheet,
    'missing.csv',
    '--columns',
    'team=Timu,week=1',
  ]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^1 {2}Owls +150$/m)]);
  expect(stderr).toMatch(
    /team from "Timu", week from "Wiki".*use --columns.*missing\.csv: Cannot read/s,
  );
});

test("handicap=none leaves the sheet's handicaps out", async () => {
  const sheet = file('hdcp.csv', 'Week,Team,Bowler,Hdcp,Score\n1,Owls,Ada,20,150');
  const { stdout } = await league([sheet, '--columns', 'handicap=None', '--json']);
  expect(JSON.parse(stdout).teams).toMatchObject([{ pinfall: 150, total: 150 }]);
});

test.each([
  '--columns blind=none',
  '--points win=1',
  '--points game=-1',
  '--points game=1,game=2',
  '--handicap 220/90',
  '--lineup 0',
  '--columns colour=1',
  '--week 9',
  '--csv --json',
])('%s is wrong usage', async (args) =>
  expect(await league([SEASON, ...args.split(' ')])).toMatchObject({ status: 2, stdout: '' }),
);
