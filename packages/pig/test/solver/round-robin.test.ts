import { holdAt } from '@lab/pig';
import { matchup, roundRobin } from '@lab/pig/solver';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { iterate } from './value-iteration.ts';

describe('roundRobin', () => {
  test.each(['one-die', 'two-dice'])('agrees with plain value iteration, %s', (variant) => {
    const rules = { variant, goal: 14 };
    const strategies = [holdAt(2), holdAt(Infinity), holdAt(8)];
    const { matches, standings } = roundRobin(strategies, rules);
    expect(matches.map(({ a, b }) => `${a}${b}`)).toEqual(['01', '02', '12']);
    const shares = [0, 0, 0];
    for (const { a, b, first, second } of matches) {
      const win = iterate(rules, [strategies[a], strategies[b]]);
      const [aFirst, bFirst] = [win(0, 0, 0, 0), win(1, 0, 0, 0)];
      expect(first).toBeCloseTo(aFirst, 9);
      expect(second).toBeCloseTo(1 - bFirst, 9);
      shares[a] += (aFirst + 1 - bFirst) / 4;
      shares[b] += (bFirst + 1 - aFirst) / 4;
    }
    const order = [0, 1, 2].sort((a, b) => shares[b] - shares[a]);
    expect(standings).toEqual(
      order.map((entrant, place) => ({
        entrant,
        rank: place + 1,
        share: expect.closeTo(shares[entrant], 9),
      })),
    );
  });

  test('equal strategies share a rank, in the order given', () => {
    const { standings } = roundRobin([holdAt(1), holdAt(15), holdAt(15)], { goal: 30 });
    expect(standings.map(({ entrant, rank }) => [entrant, rank])).toEqual([
      [1, 1],
      [2, 1],
      [0, 3],
    ]);
  });

  test.each([
    [[holdAt(1)], 'invalid-options'],
    ['hold20', 'invalid-options'],
    [[holdAt(1), 'hold20'], 'invalid-strategy'],
    [[holdAt(1), () => 'maybe'], 'invalid-strategy'],
  ])('refuses bad entrants (%#)', (strategies, code) => {
    expect(codeOf(() => roundRobin(strategies, { goal: 10 }))).toBe(code);
  });
});

test('a contest asks each strategy once, and can leave out one that fails', () => {
  const asked = [];
  const watched = (game) => (asked.push(JSON.stringify(game)), holdAt(9)(game));
  const out = [];
  const options = { goal: 20, onDisqualified: (entrant, { code }) => out.push([entrant, code]) };
  const { matches } = roundRobin([watched, () => 'maybe', holdAt(5), holdAt(7)], options);
  expect([new Set(asked).size, out]).toEqual([asked.length, [[1, 'invalid-strategy']]]);
  expect(matches[0]).toEqual({ a: 0, b: 2, ...matchup(holdAt(9), holdAt(5), { goal: 20 }) });
  expect(roundRobin([holdAt(5), () => 'maybe'], options).standings).toEqual([
    { entrant: 0, rank: 1, share: 1 },
  ]);
  expect(codeOf(() => roundRobin([holdAt(1), holdAt(2)], { onDisqualified: 1 }))).toBe(
    'invalid-options',
  );
});
