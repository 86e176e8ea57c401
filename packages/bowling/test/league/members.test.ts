// The bowlers' own figures and the season's high scores.
import { seasons } from '@lab/bowling/arbitraries';
import { season } from '@lab/bowling/league';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { one } from './series.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const bowled = ({ games }) => games.filter((game) => typeof game === 'number');
const named = (highs) => highs.map(({ name, pins }) => `${name} ${pins}`);

test("each bowler's figures are those of their own games", () => {
  const law = fc.property(seasons(), ({ series, rules }) => {
    for (const { name, ...figures } of season(series, rules).bowlers) {
      const nights = series.filter(({ bowler }) => bowler === name).map(bowled);
      const games = nights.flat();
      const orNull = (value) => (games.length > 0 ? value : null);
      expect(figures).toMatchObject({
        games: games.length,
        pinfall: sum(games),
        average: orNull(Math.floor(sum(games) / games.length)),
        high: orNull(Math.max(...games)),
        highSeries: orNull(Math.max(...nights.map(sum))),
      });
    }
  });
  fc.assert(law);
});

test('high scores add the handicap to each game that was bowled, and to no other', () => {
  const { teams, bowlers } = season(
    [
      one('1 Owls Cats Ada', [100, 150, null], { handicap: 30, entering: 110 }),
      one('1 Cats Owls Bo', [0, { blind: 200 }, 0], { handicap: 5 }),
      one('1 Emus - Cy', [{ blind: 250 }], { handicap: 9 }),
    ],
    { legal: 0 },
  ).highs;
  const each = (highs) => Object.values(highs).map(named);
  expect(each(bowlers)).toEqual([
    ['Ada 150', 'Bo 0'],
    ['Ada 250', 'Bo 0'],
    ['Ada 180', 'Bo 5'],
    ['Ada 310', 'Bo 10'],
  ]);
  expect(each(teams)).toEqual([
    ['Cats 200', 'Owls 150'],
    ['Owls 350', 'Cats 200'],
    ['Cats 205', 'Owls 180'],
    ['Owls 440', 'Cats 215'],
  ]);
});

test('of equal high scores the earlier week stands, and within a week the first name', () => {
  const { game } = season([
    one('1 Owls - Di', [200]),
    one('1 Cats - Cy', [200]),
    one('2 Owls - Di', [200]),
    one('2 Cats - Ada', [200]),
    one('2 Emus - Bo', [200]),
  ]).highs.bowlers;
  expect(game.map(({ name, week }) => name + week)).toEqual(['Cy1', 'Di1', 'Ada2']);
});

test('a substitute belongs to the team that they bowled most for, or else the first by name', () => {
  const teamOf = (...series) => season(series).bowlers.map(({ team, high }) => [team, high]);
  expect(teamOf(one('1 Cats - Ada', [90]), one('2 Owls - Ada', [80, 70]))).toEqual([['Owls', 90]]);
  expect(teamOf(one('1 Owls - Ada', [90]), one('2 Cats - Ada', [80]))).toEqual([['Cats', 90]]);
  expect(teamOf(one('1 Cats - Ada', [80]), one('2 Owls - Ada', [90]))).toEqual([['Cats', 90]]);
});

test("a substitute's first entering average holds, and their last handicap", () => {
  const { weeks, bowlers } = season([
    one('1 Owls - Ada', [100], { entering: 140, handicap: 20 }),
    one('2 Cats - Ada', [100], { entering: 170, handicap: 25 }),
    one('3 Cats - Ada', [100]),
  ]);
  expect([weeks[1].sides[0].bowlers[0].average, bowlers[0].handicap]).toEqual([140, 25]);
});

test('names that bowl for two teams in a week keep apart averages, and are told in order', () => {
  const both = (week, name, owls, cats) => [
    one(`${week} Owls Cats ${name}`, [owls]),
    one(`${week} Cats Owls ${name}`, [cats]),
  ];
  const { weeks, bowlers, notices } = season(
    [
      one('1 Emus - Bo', [{ blind: 1 }]),
      ...both(2, 'Bo', 100, 200),
      ...both(2, 'Ada', 110, 190),
      ...both(3, 'Bo', 100, 200),
    ],
    { handicap: { percent: 100, basis: 220 }, lineup: 2 },
  );
  expect(weeks.at(-1).sides.map((side) => side.bowlers[0].average)).toEqual([100, 200]);
  expect(bowlers.map(({ handicap }) => handicap)).toEqual([120, 20, 110, 30]);
  expect(notices.map((notice) => notice.split(' in week')[0])).toEqual([
    '"Ada" bowled for "Cats" and "Owls"',
    '"Bo" bowled for "Cats" and "Owls"',
  ]);
});

test('a name with a blind score is a person once it has a game or an average, in any team', () => {
  const blind = [{ blind: 120 }];
  const { bowlers } = season([
    one('1 Emus - Cy', [90]),
    one('1 Owls - Ada', blind),
    one('1 Owls - Bo', blind, { entering: 130 }),
    one('1 Owls - Vacant', blind),
    one('2 Cats - Ada', [100]),
    one('2 Cats - Vacant', [null]),
  ]);
  expect(bowlers.map(({ name }) => name)).toEqual(['Cy', 'Ada', 'Bo']);
});

test('teams that tie are listed by name', () => {
  const tied = ['Owls', 'Cats', 'Emus'].map((team) => one(`1 ${team} - ${team}`, [100]));
  expect(season(tied).teams.map(({ rank, name }) => rank + name)).toEqual([
    '1Cats',
    '1Emus',
    '1Owls',
  ]);
});

test('a game that only one side bowled is still played', () => {
  const { teams } = season([one('1 Owls Cats Ada', [100, 100]), one('1 Cats Owls Bo', [90])]);
  expect(teams.map(({ won, lost }) => won + lost)).toEqual([3, 3]);
});
