import { standings } from '@lab/entrap';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const match = (a, b, wins, losses) => ({ a, b, wins, losses });

test('ties share a rank and keep their order, and the next rank is skipped', () => {
  const matches = [match('Di', 'Ada', 0, 4), match('Cy', 'Bo', 2, 2)];
  expect(standings(['Di', 'Cy', 'Bo', 'Ada'], matches)).toMatchObject([
    { entrant: 'Ada', rank: 1, wins: 4, games: 4, share: 1 },
    { entrant: 'Cy', rank: 2, wins: 2, games: 4, share: 0.5 },
    { entrant: 'Bo', rank: 2, wins: 2, games: 4, share: 0.5 },
    { entrant: 'Di', rank: 4, wins: 0, games: 4, share: 0 },
  ]);
});

test('a rank is 1 more than the number of entrants with a better share', () => {
  const entrants = [0, 1, 2, 3, 4];
  const matches = fc
    .tuple(fc.shuffledSubarray(entrants, { minLength: 2, maxLength: 2 }), fc.nat(3), fc.nat(3))
    .map(([[a, b], wins, losses]) => match(a, b, wins, losses));
  const law = fc.property(fc.array(matches), (played) => {
    const table = standings(entrants, played);
    for (const { rank, share } of table)
      expect(rank).toBe(1 + table.filter((other) => other.share > share).length);
  });
  fc.assert(law);
});

// Wilson's bound is the share from which the result lies 1.96 standard deviations away.
test.each([
  [81, 263],
  [15, 148],
  [0, 20],
])('the margin of %i wins in %i games reaches the farther bound', (wins, games) => {
  for (const { margin } of standings(['a', 'b'], [match('a', 'b', wins, games - wins)])) {
    const bound = wins / games + margin;
    expect(margin / Math.sqrt((bound * (1 - bound)) / games)).toBeCloseTo(1.96, 9);
  }
});

test('an entrant with no games is first only when it is alone', () => {
  expect(standings(['a'], [])).toMatchObject([{ rank: 1, share: 1, margin: 1 }]);
  expect(standings(['a', 'b', 'c'], [match('b', 'c', 1, 1)]).at(-1)).toMatchObject({
    entrant: 'a',
    share: 0,
  });
});

test.each([
  [null, []],
  [['a', 'a'], []],
  [[{}], []],
  [['a', 'b'], null],
  [['a', 'b'], [null]],
  [['a', 'b'], [match('a', 'c', 1, 1)]],
  [['a', 'b'], [match('a', 'a', 1, 1)]],
  [['a', 'b'], [match('a', 'b', -1, 1)]],
  [['a', 'b'], [match('a', 'b', 1, '1')]],
])('%j with %j is refused', (entrants, matches) => {
  expect(codeOf(() => standings(entrants, matches))).toBe('invalid-options');
});
