// Leagues' sheets as secretaries keep them. Rows are parted by " ~ ".
import { readLeague, weeklySheet } from '@lab/bowling/league';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { MARKS } from '../sheets/examples.ts';

const rowsOf = (sheet) => sheet.split(' ~ ').map((row) => row.split(','));
const read = (sheet, options = {}) =>
  readLeague([{ file: 'dir/a.csv', rows: rowsOf(sheet) }], options);
const shown = ({ series }) =>
  series
    .map(({ week, team, opponent, bowler, games, entering, handicap }) => {
      const scores = games.map((game) => (game?.blind ? `a${game.blind}` : (game ?? '_')));
      return [
        week,
        team,
        opponent ?? '-',
        bowler,
        ...scores,
        entering && `avg${entering}`,
        handicap && `+${handicap}`,
      ]
        .filter(Boolean)
        .join(' ');
    })
    .join('; ');

test.each([
  ['Bowler,G1,G2 ~ Ada,181,168 ~ Bo,136,-', 'a Ada - Ada 181 168; a Bo - Bo 136 _'],
  [
    'Team,Bowler,Score ~ Owls,, ~ ,Ada,181 ~ ,Bo, ~ Week 2,, ~ ,Cy,99',
    'a Owls - Ada 181; a Owls - Bo _; a Owls - Cy 99',
  ],
  [
    'Team,Bowler,Score ~ Owls,Ada,181 ~ ,Bo,136 ~ ,Total,317 ~ OWLS,ada,99',
    'a Owls - Ada 181 99; a Owls - Bo 136',
  ],
  ['Team No,Team Name,Club,Bowler,Score ~ 7,Owls,Elm,Ada,181', 'a Owls - Ada 181'],
  [
    'Teams,Team,Bowler,Score ~ Owls vs Cats,Owls,Ada,181 ~ Owls vs Cats,Cats,Bo,136',
    'a Owls Cats Ada 181; a Cats Owls Bo 136',
  ],
  [
    'Match,Team,Bowler,Score ~ 1,Owls,Ada,181 ~ ,,Bo,136 ~ ,Cats,Cy,150 ~ ,,Di,140 ~ ,Elks,Ed,99',
    'a Owls Cats Ada 181; a Owls Cats Bo 136; a Cats Owls Cy 150; a Cats Owls Di 140; a Elks - Ed 99',
  ],
  [
    'Lane,Bowler,Score ~ 2,Ada,181 ~ 3,Bo,136 ~ 4,Cy,150 ~ ,Di,99',
    'a Ada - Ada 181; a Bo Cy Bo 136; a Cy Bo Cy 150; a Di - Di 99',
  ],
  [
    'Game,Lane,Bowler,Score ~ 1,1,Ada,181 ~ 1,2,Bo,136 ~ 2,1,Ada,150 ~ 2,2,Cy,99',
    'a Ada Bo Ada 181; a Bo Ada Bo 136; a Ada Cy Ada _ 150; a Cy Ada Cy _ 99',
  ],
  [
    'Team,Bowler,G1,G2 ~ Owls,Vacant,120,120 ~ ,Vacant,120,120 ~ ,Blind,, ~ ,Cy (absent),140,0 ~ ,Di,99,v130',
    'a Owls - Vacant a120 a120; a Owls - Vacant a120 a120; a Owls - Cy a140 _; a Owls - Di 99 a130',
  ],
  [
    'Bowler,G1,G2,Total ~ Ada,181,168,349 ~ Bo,140,140,0',
    'a Ada - Ada 181 168; a Bo - Bo a140 a140',
  ],
  [
    'Bowler,Avg,Book Avg,Team Avg,Hdcp,G1,G2 ~ Ada,174,160,700,54,181,168 ~ Bo,117,0,700,,136,98',
    'a Ada - Ada 181 168 avg160 +54; a Bo - Bo 136 98',
  ],
  ['Bowler,G1,G2,Avg ~ Ada,181,168,174.5 ~ Bo,136,98,117', 'a Ada - Ada 181 168; a Bo - Bo 136 98'],
  [
    'Bowler,Week 1 G1,Week 1 G2,Week 2 G1,Week 2 G2 ~ Ada,181,168,150,99',
    '1 Ada - Ada 181 168; 2 Ada - Ada 150 99',
  ],
  ['Round,Bowler,Games ~ 1,Ada,181 168', 'a Ada - Ada 181 168'],
  ['Round,Bowler,G1,G2 ~ 2,Ada,181,168 ~ 01,Ada,150,99', '1 Ada - Ada 150 99; 2 Ada - Ada 181 168'],
  [`Team,Bowler,Marks ~ Owls,Ada,${MARKS[0]} ~ ,,${MARKS[1]}`, 'a Owls - Ada 180 122'],
  [
    'Week,Team,Name,Score,Team,Name,Score ~ 3,Owls,Ada,181,Cats,Bo,136',
    '3 Owls - Ada 181; 3 Cats - Bo 136',
  ],
  ['Game,Ada,Bo ~ 1,181,136 ~ 2,168,98', 'a Ada - Ada 181 168; a Bo - Bo 136 98'],
])('%s', (sheet, series) => {
  const league = read(sheet);
  expect([shown(league), league.problems]).toEqual([series, []]);
});

test.each([
  ['Week 10|Week 9', 'Week 9|Week 10'],
  ['2026-01-05|2025-12-29T00:00:00', '2025-12-29|2026-01-05'],
  ['1/5/26|12/29/25', '12/29/25|1/5/26'],
  ['5/1/26|29/12/25', '29/12/25|5/1/26'],
  ['2.1.26|1.2.26|3.1.26', '2.1.26|3.1.26|1.2.26'],
  ['5 Jan 2026|29 Dec 2025', '29 Dec 2025|5 Jan 2026'],
  ['Final|Opener', 'Final|Opener'],
])('the weeks %s are in the order %s', (given, order) => {
  const rows = given.split('|').map((week, at) => `${week},Ada,${150 + at}`);
  expect(read(`Date,Bowler,Score ~ ${rows.join(' ~ ')}`).weeks.join('|')).toBe(order);
});

test.each([
  ['Bowler,Score ~ Ada,150', 'each bowler ranks alone'],
  ['Team,Bowler,Score ~ Owls,Ada,150', 'teams rank by their total pins'],
  [
    'Week,Lane,Bowler,Score ~ 1,1,Ada,150 ~ 2,1,Ada,151 ~ x2,1,Ada,152',
    '"x2" is written unlike the other weeks',
  ],
  ['Lane,Bowler,G1,G2,Avg ~ 1,Ada,181,168,174.5', "each row's own mean"],
  [
    'Week,Lane,Team,Bowler,Score ~ 1,1,Owls,Ada,150 ~ 2,1,Owls,Ada,151 ~ 3,1,Olws,Ada,152',
    '"Olws" occurs in one week only, and is a letter away from "Owls"',
  ],
])('the notice of %s', (sheet, notice) =>
  expect(read(sheet).notices).toEqual([expect.stringContaining(notice)]),
);

test('teams that are numbered or lettered get no notice', () =>
  expect(
    read(
      'Lane,Team,Bowler,Score ~ 1,Team A,Ada,150 ~ 2,Team B,Bo,151 ~ 3,Owls 1,Cy,152 ~ 4,Owls 2,Di,153',
    ).notices,
  ).toEqual([]));

const MATCH =
  'Week,Lane,Team,Bowler,Avg,G1,G2 ~ 1,1,Owls,Ada,150,181,168 ~ 1,2,Cats,Bo,140,136,98 ~ 2,1,Owls,Ada,150,100,101 ~ 2,2,Cats,Bo,140,102,103';

test.each([
  [MATCH.replace('136', '1E6'), '3 invalid-total', 'Owls,Cats'],
  [MATCH.replace('140', '1400'), '3 invalid-row', 'Owls,Cats'],
  [MATCH.replace('Bo,', '#REF!,'), '3 invalid-row,2 unmatched-opponent', 'Owls'],
  [`${MATCH} ~ 2,2,Cats,Bo,140,120,121`, '6 invalid-row', 'Owls,Cats'],
  [`${MATCH} ~ 2,2,Cats,Cy,140,120,121`, '5 too-many-scores', 'Owls,Cats'],
  [`${MATCH} ~ 2,2,Elks,Cy,140,120,121`, '4 too-many-teams', 'Owls,Cats,Elks'],
  [MATCH.replace('1,1,Owls', '1,1,'), '2 invalid-row', ''],
  [
    'Team,Opponent,Bowler,Score ~ Owls,Cats,Ada,150 ~ Cats,Elks,Bo,140 ~ Elks,cats,Cy,99',
    '2 unmatched-opponent',
    'Owls',
  ],
])('the problem of %s', (sheet, problem, provisional) => {
  const { problems, weeks } = weeklySheet(read(sheet));
  const marked = weeks.flatMap(({ sides }) =>
    sides.filter((side) => side.provisional).map(({ team }) => team),
  );
  expect([problems.map(({ line, code }) => `${line} ${code}`).join(), marked.join()]).toEqual([
    problem,
    provisional,
  ]);
});

test('an earlier week has none of the later problems', () => {
  const league = read(MATCH.replace('102', '1O2').replaceAll(/~ (\d),/g, '~ Week $1,'));
  for (const week of ['1', 'week 1'])
    expect(weeklySheet(league, {}, week)).toMatchObject({
      problems: [],
      teams: [{ name: 'Owls', won: 3 }, { won: 0 }],
    });
  expect(() => weeklySheet(league, {}, '3')).toThrow(
    'There is no week "3". The weeks go from "Week 1" to "Week 2".',
  );
});

test('with no pairing there are no points, but the rules are still checked', () => {
  const league = read('Bowler,Score ~ Ada,150 ~ Bo,160');
  expect(weeklySheet(league).teams.map(({ name, won, lost }) => `${name} ${won} ${lost}`)).toEqual([
    'Bo 0 0',
    'Ada 0 0',
  ]);
  expect(codeOf(() => weeklySheet(league, { gamePoints: -1 }))).toBe('invalid-options');
});

test('any column may be named, by its heading or its number', () => {
  const sheet =
    'Wiki,Timu,Mechi,Lane,Bowler,Kipofu,Score ~ 4,Owls,x,1,Ada,0,150 ~ 4,Cats,x,3,Bo,1,140';
  const league = read(sheet, { columns: { week: 'wiki', team: 2, match: '3', blind: 'Kipofu' } });
  expect(shown(league)).toBe('4 Owls Cats Ada 150; 4 Cats Owls Bo a140');
  expect(league.accounts[0].columns).toEqual({
    week: 'Wiki',
    team: 'Timu',
    match: 'Mechi',
    blind: 'Kipofu',
  });
  expect(read(sheet, { columns: { team: 'Squad' } }).problems).toMatchObject([
    { code: 'unknown-layout', message: expect.stringContaining('no column "Squad"') },
  ]);
});

test('a column that is found can be turned off', () => {
  const sheet = 'Week,Team,Lane,Bowler,Hdcp,Score ~ 4,Owls,1,Ada,20,150 ~ 4,Cats,2,Bo,40,140';
  const totals = (columns) =>
    weeklySheet(read(sheet, { columns })).teams.map(({ name, total }) => `${name} ${total}`);
  expect(totals({})).toEqual(['Cats 180', 'Owls 170']);
  expect(totals({ handicap: null })).toEqual(['Owls 150', 'Cats 140']);
  expect(read(sheet, { columns: { lane: null } }).isPaired).toBe(false);
});

test.each([
  { columns: { blind: null } },
  { columns: { colour: 1 } },
  { columns: { team: 0 } },
  { columns: { team: ' ' } },
  { colour: 1 },
])('bad options are refused (%#)', (options) =>
  expect(codeOf(() => readLeague([], options))).toBe('invalid-options'),
);

test('each file or tab is a week, and a copy is none', () => {
  const sheets = (...places) =>
    places.map(([file, sheet, pins]) => ({
      file,
      sheet,
      rows: rowsOf(`Bowler,G1,G2 ~ Ada,${pins},99`),
    }));
  expect(
    readLeague(sheets(['a.xlsx', 'W2', 150], ['a.xlsx', 'W1', 151], ['a.xlsx', 'Backup', 150]))
      .weeks,
  ).toEqual(['W1', 'W2']);
  expect(readLeague(sheets(['a.xlsx', 'S', 150], ['b.xlsx', 'S', 151])).weeks).toEqual([
    'a.xlsx[S]',
    'b.xlsx[S]',
  ]);
});
