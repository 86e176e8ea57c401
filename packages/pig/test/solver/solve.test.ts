import { holdAt, isOver, newGame, takeTurn, winner } from '@lab/pig';
import { bestResponse, findMistakes, matchup, solve } from '@lab/pig/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, errorOf } from '../../../../checks/refusal.ts';
import { seeded } from '../../../../scripts/measure.ts';
import { gameAt, iterate, lookAhead, statesOf } from './value-iteration.ts';

const VARIANTS = ['two-dice', 'one-die'];
const expectWithin = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(1e-9);
const average = ({ first, second }) => (first + second) / 2;

const erratic = fc.tuple(fc.nat(), fc.integer({ min: 2, max: 9 })).map(([salt, odds]) => (game) => {
  const key = salt + game.scores[0] * 7919 + game.scores[1] * 104729 + game.turnTotal * 31;
  return (Math.imul(key, 0x9e3779b1) >>> 12) % odds === 0 ? 'hold' : 'roll';
});
const strategies = fc.oneof(erratic, fc.nat(45).map(holdAt));
const rulesUpTo = (max) =>
  fc.record({ variant: fc.constantFrom(...VARIANTS), goal: fc.integer({ min: 1, max }) });

// One die: Neller and Presser (2004) give 53.06%, and 58.74% and 47.76% for the best response. The
// other digits are from a separate solver by plain value iteration.
test.each([
  [
    'two-dice',
    [
      0.519558894, 0.480441106, 0.55324325, 0.513805327, 0.565118347, 0.525177486, 0.520151275,
      0.479848725,
    ],
  ],
  [
    'one-die',
    [
      0.530592725, 0.469407275, 0.57149843, 0.508342065, 0.587367621, 0.522381972, 0.534698326,
      0.465301674,
    ],
  ],
])('the known odds at goal 100, %s', (variant, expected) => {
  const { strategy, winProbability } = solve({ variant });
  const twenty = holdAt(20);
  const pairs = [
    [strategy, strategy],
    [strategy, twenty],
    [bestResponse(twenty, { variant }), twenty],
    [twenty, twenty],
  ];
  const actual = pairs
    .map(([a, b]) => matchup(a, b, { variant }))
    .flatMap(({ first, second }) => [first, second]);
  actual.forEach((chance, index) => expectWithin(chance, expected[index]));
  expectWithin(winProbability(newGame({ variant })), expected[0]);
});

test.each([
  [20, '7.984'],
  [25, '4.214'],
])("Neller and Presser's edge of optimal one-die play over holding at %i is %s%%", (at, edge) => {
  const rules = { variant: 'one-die' };
  const wins = average(matchup(solve(rules).strategy, holdAt(at), rules));
  expect((100 * (wins - (1 - wins))).toFixed(3)).toBe(edge);
});

test('rolling on at the goal is a mistake, however little it costs', () => {
  const start = newGame({ goal: 600, variant: 'one-die', winBy: 'holding', scores: [599, 0] });
  const solution = solve({ goal: 600, variant: 'one-die' });
  expect(findMistakes(start, [[2], [2], 'hold'], solution)).toMatchObject([
    { turnTotal: 2, chose: 'roll', best: 'hold' },
  ]);
});

describe.each(VARIANTS)('%s', (variant) => {
  test('where the winner must hold, the advice at the goal agrees with value iteration', () => {
    const rules = { variant, goal: 13, winBy: 'holding' };
    const win = iterate(rules, ['best', 'best']);
    const { advise } = solve(rules);
    for (const [i, j, k] of statesOf(13)) {
      const advice = advise(newGame({ ...rules, scores: [i, j], turnTotal: 13 - i + k }));
      expect(advice).toMatchObject({ action: 'hold', hold: 1 });
      expectWithin(advice.roll, lookAhead(rules, win, 0, [i, j, 13 - i + k]).roll);
    }
  });

  test.each([1, 2, 5, 13, 36])(
    'every state at goal %i agrees with plain value iteration',
    (goal) => {
      const rules = { variant, goal };
      const win = iterate(rules, ['best', 'best']);
      const { advise } = solve(rules);
      const wrong = [...statesOf(goal)].filter((state) => {
        const { roll, hold } = lookAhead(rules, win, 0, state);
        const advice = advise(gameAt(rules, state));
        const errors = [
          advice.roll - roll,
          advice.hold - hold,
          advice[advice.action] - win(0, ...state),
        ];
        return (
          (hold === null) !== (advice.hold === null) ||
          errors.some((error) => Math.abs(error) > 1e-9)
        );
      });
      expect(wrong).toEqual([]);
    },
  );

  test('at goal 400, where most holds are skipped unseen, the chances obey the rules', () => {
    const rules = { variant, goal: 400 };
    const { advise } = solve(rules);
    // A hold shows the stored chance that the other player starts with. A roll is swept afresh
    // from the stored ones, with nothing skipped. Only the true chances make the two agree.
    fc.assert(
      fc.property(fc.nat(399), fc.integer({ min: 1, max: 399 }), (i, j) => {
        expectWithin(
          1 - advise(gameAt(rules, [0, i, j])).hold,
          advise(gameAt(rules, [i, j, 0])).roll,
        );
      }),
      { numRuns: 3000 },
    );
  });

  test('two who never hold: the first wins 1 / (2 - p), where p is one clear run to the goal', () => {
    const rules = { variant, goal: 200 };
    const runs = [];
    const run = (_, i, j, k) => (k === 0 ? 1 : runs[k]);
    for (let k = 199; k >= 0; k--) runs[k] = lookAhead(rules, run, 0, [0, 0, k]).roll;
    const never = holdAt(Infinity);
    expectWithin(matchup(never, never, rules).first, 1 / (2 - runs[0]));
  });

  test('games played through the rules agree with matchup', () => {
    const rules = { variant, goal: 50, winBy: variant === 'one-die' ? 'holding' : 'reaching' };
    const players = [solve(rules).strategy, holdAt(10)];
    const random = seeded(7);
    const games = 10_000;
    let wins = 0;
    for (let count = 0; count < games; count++) {
      let game = newGame({ ...rules, current: 1 });
      while (!isOver(game)) game = takeTurn(game, players[game.current], random).game;
      if (winner(game) === 0) wins++;
    }
    const threeSigma = 3 * Math.sqrt(0.25 / games);
    expect(Math.abs(wins / games - matchup(...players, rules).second)).toBeLessThan(threeSigma);
  });
});

test('matchup and bestResponse agree with plain value iteration', () => {
  const law = fc.property(rulesUpTo(16), strategies, strategies, (rules, a, b) => {
    const win = iterate(rules, [a, b]);
    const { first, second } = matchup(a, b, rules);
    expectWithin(first, win(0, 0, 0, 0));
    expectWithin(second, 1 - win(1, 0, 0, 0));
    expectWithin(
      matchup(bestResponse(b, rules), b, rules).first,
      iterate(rules, ['best', b])(0, 0, 0, 0),
    );
  });
  fc.assert(law, { numRuns: 20 });
});

test('none beats the optimal strategy, and a best response does at least as well', () => {
  const law = fc.property(rulesUpTo(60), strategies, (rules, rival) => {
    const optimal = matchup(solve(rules).strategy, rival, rules);
    const response = matchup(bestResponse(rival, rules), rival, rules);
    expect(average(optimal)).toBeGreaterThan(0.5 - 1e-9);
    expect(response.first).toBeGreaterThan(optimal.first - 1e-9);
    expect(response.second).toBeGreaterThan(optimal.second - 1e-9);
  });
  fc.assert(law, { numRuns: 40 });
});

test('one of the two wins', () => {
  const law = fc.property(rulesUpTo(60), strategies, strategies, (rules, a, b) => {
    expectWithin(matchup(a, b, rules).first + matchup(b, a, rules).second, 1);
  });
  fc.assert(law, { numRuns: 40 });
});

test('a solution advises whoever is to move, and knows a finished game', () => {
  const { advise, winProbability } = solve({ goal: 30 });
  const game = (options) => newGame({ goal: 30, turnTotal: 8, ...options });
  expect(advise(game({ scores: [20, 4], current: 1 }))).toEqual(advise(game({ scores: [4, 20] })));
  const finished = game({ scores: [31, 0], turnTotal: 0 });
  expect([winProbability(finished), codeOf(() => advise(finished))]).toEqual([1, 'game-over']);
});

test.each(VARIANTS)('progress rises from 0 to 1, %s', (variant) => {
  for (const work of [
    solve,
    (options) => matchup(holdAt(9), holdAt(5), options),
    (options) => bestResponse(holdAt(9), options),
  ]) {
    const heard = [];
    work({ variant, goal: 30, onProgress: (done) => heard.push(done) });
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect([heard[0], heard.at(-1), heard.length > 4]).toEqual([0, 1, true]);
  }
});

test.each([
  ['invalid-options', 'from 1 to 1000', () => solve({ goal: 1001 })],
  ['invalid-options', 'from 1 to 250', () => matchup(holdAt(9), holdAt(9), { goal: 251 })],
  ['invalid-options', 'from 1 to 250', () => bestResponse(holdAt(9), { goal: 251 })],
  ['invalid-options', 'scores', () => solve({ scores: [0, 0] })],
  ['invalid-options', 'onProgress', () => solve({ onProgress: true })],
  ['wrong-game', 'to 100', () => solve({ goal: 9 }).advise(newGame())],
  ['wrong-game', 'one-die', () => solve().strategy(newGame({ variant: 'one-die' }))],
  ['wrong-game', '3 players', () => solve().winProbability(newGame({ scores: [0, 0, 0] }))],
  ['wrong-game', 'to 9', () => matchup(solve({ goal: 9 }).strategy, holdAt(9))],
  ['invalid-strategy', 'second strategy', () => matchup(holdAt(9), 20)],
  ['invalid-strategy', 'answered "stop"', () => bestResponse(() => 'stop')],
  ['invalid-strategy', 'threw', () => matchup(holdAt(9), () => JSON.parse('{'))],
])('%s names its cause: %s', (code, cause, action) => {
  expect(errorOf(action)).toMatchObject({ code, message: expect.stringContaining(cause) });
});
