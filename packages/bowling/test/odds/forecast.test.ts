import { newGame, parseGame, score, scorecard } from '@lab/bowling';
import { finishedGames, games } from '@lab/bowling/arbitraries';
import { chanceOfAtLeast, countGames, forecast } from '@lab/bowling/odds';
import { formatChance, likelyScores, skillOf } from '@lab/bowling/odds';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../plain.ts';
import { plainForecast } from './plain.ts';

const total = (counts) => counts.reduce((a, b) => a + b);
const rows = (length) =>
  fc
    .array(fc.nat(9), { minLength: length, maxLength: length })
    .filter((weights) => sum(weights) > 0)
    .map((weights) => weights.map((weight) => weight / sum(weights)));
const skills = fc.record({
  firstBall: rows(11),
  secondBall: fc.tuple(...Array.from({ length: 11 }, (_, standing) => rows(standing + 1))),
});

function expectAgreement(game, skill) {
  const { chances, mean } = forecast(game, skill);
  const plain = plainForecast(game, skill);
  expect(chances).toHaveLength(301);
  expect(Math.max(...plain.map((chance, at) => Math.abs(chance - chances[at])))).toBeLessThan(
    1e-12,
  );
  expect(mean).toBeCloseTo(sum(plain.map((chance, at) => chance * at)), 10);
}

test('the counts of games are those of OEIS A060853', () => {
  const counts = countGames();
  expect(total(counts)).toBe(5_726_805_883_325_784_576n);
  expect(counts.slice(0, 5)).toEqual([1n, 20n, 210n, 1540n, 8855n]);
  expect([20, 50, 77, 100].map((at) => counts[at])).toEqual([
    68_153_183_370n,
    11_193_770_355_829_009n,
    172_542_309_343_731_946n,
    50_613_244_155_051_856n,
  ]);
  expect(counts.slice(290)).toEqual([11n, ...new Array(10).fill(1n)]);
});

test('with no fill balls, a game is any ten of the 66 frames', () => {
  expect(total(countGames(newGame({ scoring: 'current-frame' })))).toBe(66n ** 10n);
});

describe.each(['traditional', 'current-frame'])('in %s scoring', (scoring) => {
  test('a forecast agrees with the plain method from the first ball', () => {
    expectAgreement(newGame({ scoring }), skillOf({ average: 170 }));
  });

  test('and from any position, for any skill', () => {
    fc.assert(fc.property(games({ scoring }), skills, expectAgreement), { numRuns: 15 });
  });

  test('and before and after every ball of the last two frames', () => {
    const check = ({ rolls }, skill) => {
      for (let left = 0; left <= 4; left++) {
        expectAgreement(newGame({ scoring, rolls: rolls.slice(0, rolls.length - left) }), skill);
      }
    };
    fc.assert(fc.property(finishedGames({ scoring }), skills, check), { numRuns: 15 });
  });

  test('and after fouls', () => {
    expectAgreement(parseGame('X X X X X X F/ 7F F', { scoring }), skillOf([]));
  });

  test("the scores that can be reached run from the card's total to its most", () => {
    const check = (game) => {
      const counts = countGames(game);
      const { total: least, max } = scorecard(game);
      expect([counts.findIndex(Boolean), counts.findLastIndex(Boolean)]).toEqual([least, max]);
    };
    fc.assert(fc.property(games({ scoring }), check), { numRuns: 40 });
  });

  test('a finished game has one score', () => {
    const skill = skillOf([]);
    const check = (game) => forecast(game, skill).chances[score(game)] === 1;
    fc.assert(fc.property(finishedGames({ scoring }), check));
  });
});

test('a forecast is read by its tails', () => {
  const even = (length) => new Array(length).fill(1 / length);
  const skill = { firstBall: even(11), secondBall: even(11).map((_, left) => even(left + 1)) };
  const odds = forecast(parseGame('X X X X X X X X X XX'), skill);
  expect(likelyScores(odds)).toEqual({ low: 291, high: 299 });
  expect(likelyScores(odds, 0.5)).toEqual({ low: 292, high: 298 });
  expect(chanceOfAtLeast(odds, 298)).toBeCloseTo(3 / 11, 12);
  expect([290, 301].map((target) => chanceOfAtLeast(odds, target))).toEqual([1, 0]);
});

test('rounding never calls an open game', () => {
  const shown = [0, 1e-9, 0.374, 0.999, 1].map(formatChance);
  expect(shown).toEqual(['0%', '<1%', '37%', '>99%', '100%']);
});
