import { season, weeklyReport } from '@lab/bowling/league';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const series = (team, opponent, games) => ({
  week: '1',
  team,
  opponent,
  bowler: `${team} 1`,
  games,
});
const NIGHT = [
  series('Ants', 'Bees', [100, 110]),
  series('Bees', 'Ants', [150, 160]),
  series('Cats', null, [120, 130]),
  series('Dogs', 'Eels', [140, 140]),
  series('Eels', 'Dogs', [null, null]),
];

test('pairs the sides, and tells a bye from a forfeit', () => {
  const { sides, gamesShown, highKinds, rosters } = weeklyReport(season(NIGHT));
  expect(sides.map(({ team, match, total, remark }) => [team, match, total, remark])).toEqual([
    ['Ants', 1, 210, null],
    ['Bees', 1, 310, null],
    ['Cats', 2, 250, 'bye'],
    ['Dogs', 3, 280, null],
    ['Eels', 3, 0, 'forfeit'],
  ]);
  expect([gamesShown, highKinds]).toEqual([2, ['game', 'series']]);
  expect(rosters[0]).toMatchObject({ team: 'Bees', bowlers: [{ name: 'Bees 1' }] });
});

test('with no points on offer, nobody has a bye', () => {
  const report = weeklyReport(season(NIGHT, { gamePoints: 0, seriesPoints: 0 }));
  expect([report.hasPoints, report.sides[2].remark]).toEqual([false, null]);
});

test('a season with no weeks has no report, and what is no season is refused', () => {
  expect(weeklyReport(season([]))).toBeUndefined();
  for (const wrong of [null, {}]) expect(codeOf(() => weeklyReport(wrong))).toBe('invalid-options');
});
