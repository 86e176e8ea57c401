// Legal lineups, rulings, halves, aliases and postponed matches. The figures were worked out by hand.
import { seasons } from '@lab/bowling/arbitraries';
import { readLeague, season, weeklyReport, weeklySheet } from '@lab/bowling/league';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { law } from '../sheets/law.ts';
import { plainStandings } from './plain.ts';
import { one } from './series.ts';

const read = (sheet) =>
  readLeague([{ file: 'a.csv', rows: sheet.split(' ~ ').map((row) => row.split(',')) }]);
const table = ({ teams }) =>
  teams.map(({ name, won, lost, pinfall }) => `${name} ${won}-${lost} ${pinfall}`);

law(
  'all the rules together agree with a plain scoring',
  fc.tuple(seasons(), fc.array(fc.nat(), { minLength: 6, maxLength: 6 })),
  ([{ series: all, rules: basic }, [legal, from, ruled, points, put, misspelt]]) => {
    const bowled = all.filter(({ games }) => games.some((game) => typeof game === 'number'));
    fc.pre(bowled.length > 0);
    const pick = (at) => bowled[at % bowled.length];
    const { week, team } = pick(ruled);
    const rules = {
      ...basic,
      legal: legal % (basic.lineup + 1),
      fromWeek: pick(from).week,
      adjustments: [{ week, team, points: (points % 9) - 4, reason: 'Protest' }],
      aliases: { TYPO: pick(misspelt).bowler },
    };
    const series = all.map((own) => ({ ...own, postponed: put % 2 === 0 && own === pick(put) }));
    const typed = series.with(all.indexOf(pick(misspelt)), {
      ...series[all.indexOf(pick(misspelt))],
      bowler: 'Typo',
    });
    const { teams } = season(typed, rules);
    const figures = teams.map(({ name, won, lost, pinfall, total }) => [
      name,
      { won, lost, pinfall, total },
    ]);
    expect(Object.fromEntries(figures)).toEqual(plainStandings(series, rules));
  },
);

test('a team that is short forfeits the game, and its bowlers keep their games', () => {
  const series = [
    one('1 Owls Cats Ada', [250, 250], { entering: 200 }),
    one('1 Owls Cats Bo', [200, null], { entering: 200 }),
    one('1 Owls Cats Al', [null, null], { entering: 200 }),
    ...['Cy', 'Di', 'Ed'].map((name) => one(`1 Cats Owls ${name}`, [100, 100], { entering: 100 })),
  ];
  // Owls have 640 and a forfeit. Cats have 300 twice, and beat their shadow's 270.
  const result = season(series, { lineup: 3 });
  expect(table(result)).toEqual(['Owls 2-1 640', 'Cats 1-2 600']);
  expect(result.bowlers[0]).toMatchObject({ games: 2, pinfall: 500 });
  expect(weeklyReport(result).sides[0]).toMatchObject({ games: [640, 0], remark: 'short lineup' });
  expect(table(season(series, { lineup: 3, legal: 3 }))).toEqual(['Cats 3-0 600', 'Owls 0-3 0']);
  expect(table(season(series, { lineup: 3, legal: 0 }))).toEqual(['Owls 3-0 1270', 'Cats 0-3 600']);
});

const HEADER = 'Week,Lane,Team,Bowler,Game 1,Game 2';
const FIRST = `${HEADER} ~ 1,1,Owls,John,200,200 ~ 1,2,Cats,Cy,100,100`;
const SHEET = `${FIRST} ~ 2,1,Owls,Jon,110,110 ~ 2,2,Cats,Cy,120,120 ~ 3,1,Owls,John,, ~ 3,2,Cats,Cy,,`;
const ruling = (more) => ({
  adjustments: [{ week: 2, team: 'owls', points: -1.5, reason: 'Late', ...more }],
});

test('a ruling counts from its week, and is on the sheet', () => {
  const sheet = weeklySheet(read(SHEET), ruling());
  expect(table(sheet)).toEqual(['Cats 3-3 440', 'Owls 1.5-3 620']);
  expect(weeklyReport(sheet)).toMatchObject({
    week: '2',
    notes: ['Ruling, week 2: Owls -1.5 (Late).'],
  });
  expect(table(weeklySheet(read(SHEET), ruling(), '1'))).toEqual(['Owls 3-0 400', 'Cats 0-3 200']);
  const early = weeklySheet(read(SHEET), ruling({ week: 3 }));
  expect([early.adjustments, early.doubts.at(-1).code]).toEqual([[], 'not-yet-bowled']);
});

test('a second half starts points and pins afresh, and averages go on', () => {
  const sheet = weeklySheet(read(SHEET), { fromWeek: 'Week 2', ...ruling({ week: 1 }) });
  expect(table(sheet)).toEqual(['Cats 3-0 240', 'Owls 0-3 220']);
  expect(sheet.bowlers[1]).toMatchObject({ name: 'Cy', games: 4, average: 110 });
  expect(weeklyReport(sheet).notes).toEqual(["Points and teams' pins count from week 2."]);
  expect(table(weeklySheet(read(SHEET), { fromWeek: 2 }, '1'))[0]).toBe('Owls 3-0 400');
});

test('a likely misspelling gets a notice, until an alias joins it', () => {
  expect(weeklySheet(read(SHEET)).doubts.map(({ code }) => code)).toEqual(['similar-bowlers']);
  const aliases = { jon: 'Johnny', Johnny: 'John' };
  const { bowlers, doubts } = weeklySheet(read(SHEET), { aliases });
  expect([bowlers.length, bowlers[0].average, doubts]).toEqual([2, 155, []]);
  expect(season([one('1 Owls - Ann', [99]), one('2 Owls - Dan', [99])]).doubts).toEqual([]);
  expect(season([one('1 Owls - Jon', [99]), one('1 Owls - John', [99])]).doubts).toEqual([]);
});

test('an alias joins the team of a bowler who bowls alone', () => {
  const league = read(
    'Week,Lane,Bowler,Score ~ 1,1,John,200 ~ 1,2,Cy,100 ~ 2,1,Jon,150 ~ 2,2,Cy,99',
  );
  expect(table(weeklySheet(league, { aliases: { Jon: 'John' } }))).toEqual([
    'John 4-0 350',
    'Cy 0-4 199',
  ]);
});

test.each(['Cy,postponed,,', 'Cy,Postponed,Postponed', 'Cy,120,PPD', ',postponed,'])(
  'a match with the row %s waits',
  (row) => {
    const sheet = weeklySheet(read(`${FIRST} ~ 2,1,Owls,John,110,110 ~ 2,2,Cats,${row}`));
    expect([table(sheet), sheet.problems]).toEqual([['Owls 3-0 400', 'Cats 0-3 200'], []]);
    expect(weeklyReport(sheet).notes).toEqual(['Postponed, week 2: Cats against Owls.']);
  },
);

test.each([
  [ruling({ team: 'Emus' }), 'no team "Emus" for a ruling. The teams are "Cats", "Owls".'],
  [ruling({ week: 9 }), 'no week "9" for a ruling'],
  [ruling({ points: '1' }), 'adjustments[0].points'],
  [ruling({ why: '' }), '"why"'],
  [{ fromWeek: 9 }, 'no week "9" to count from'],
  [{ fromWeek: null }, 'fromWeek'],
  [{ legal: 2 }, 'more than the lineup of 1'],
  [{ aliases: { Jon: 'John', John: 'Jon' } }, 'back to it'],
  [{ aliases: { Jon: 'John', JON: 'Cy' } }, 'two names'],
  [{ aliases: { Jon: 3 } }, '"Jon"'],
  [{ aliases: 'Jon' }, 'aliases'],
])('%j is refused', (rules, cause) => expect(() => weeklySheet(read(SHEET), rules)).toThrow(cause));
