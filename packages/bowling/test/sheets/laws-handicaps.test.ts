// A sheet's own handicaps are for each game or for the series.
import { season } from '@lab/bowling/league';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, exactly } from './generate/games.ts';
import { pick } from './generate/people.ts';
import { HEADER, leagueOf, seasons, sum } from './generate/seasons.ts';
import { law } from './law.ts';

law(
  'a handicap is per game or per series, as the totals show',
  fc.tuple(seasons, exactly(12, between(0, 110)), pick([1, 3]), fc.boolean()),
  ([rows, drawn, games, hasScratch]) => {
    const handicaps = drawn.with(0, 40).with(1, 17);
    const sheet = rows.map((row, at) => {
      const pins = sum(row.slice(4));
      return [...row, hasScratch ? pins : '', games * handicaps[at], pins + 3 * handicaps[at]];
    });
    const { series, problems } = leagueOf([[...HEADER, 'Scratch', 'Hdcp', 'Total'], ...sheet]);
    expect([series.map(({ handicap }) => handicap), problems]).toEqual([handicaps, []]);
  },
  1 / 2,
);

test.each([
  // Ada has 450 + 32 to Bo's 451 + 30. With ten pins to each game she would lose by one.
  [{}, ['Owls 482 3', 'Cats 481 1']],
  [{ maxHandicap: 10 }, ['Cats 481 2.5', 'Owls 480 1.5']],
  [{ handicap: { percent: 0, basis: 200 } }, ['Cats 451 2.5', 'Owls 450 1.5']],
])("no odd pin of a series' handicap is lost, by the rules %j", (rules, expected) => {
  const { series } = leagueOf([
    [...HEADER, 'Hdcp', 'Total'],
    [1, 1, 'Owls', 'Ada', 140, 150, 160, 32, 482],
    [1, 2, 'Cats', 'Bo', 130, 150, 171, 30, 481],
  ]);
  const { teams } = season(series, rules);
  expect(teams.map(({ name, total, won }) => `${name} ${total} ${won}`)).toEqual(expected);
});
