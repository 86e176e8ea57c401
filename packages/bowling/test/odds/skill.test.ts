import { newGame, parseGame } from '@lab/bowling';
import { games } from '@lab/bowling/arbitraries';
import { chanceOfAtLeast, chancesOfWinning, forecast, formatChance } from '@lab/bowling/odds';
import { likelyScores, needed, needOnLane, skillOf } from '@lab/bowling/odds';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const game = newGame();
const meanOf = (skill) => forecast(game, skill).mean;

test('an average from 30 to 280 is the mean of its forecast', () => {
  for (let average = 30; average <= 280; average += 2.5) {
    expect(Math.abs(meanOf(skillOf({ average })) - average)).toBeLessThan(0.01);
  }
});

test('no games make a bowler of 150, and many make the bowler who bowled them', () => {
  expect(meanOf(skillOf([]))).toBeCloseTo(150, 2);
  const { firstBall, secondBall } = skillOf(new Array(500).fill(parseGame('X 72 -/ 7-')));
  const shares = [firstBall[10], firstBall[7], secondBall[3][2], secondBall[10][10]];
  expect(shares).toEqual([0.25, 0.5, 0.5, 1].map((share) => expect.closeTo(share, 1)));
});

test('one game leans on a bowler of its own average', () => {
  expect(Math.abs(meanOf(skillOf([parseGame('81 '.repeat(10))])) - 90)).toBeLessThan(5);
});

test('no game makes any ball impossible', () => {
  const check = (bowled) => {
    const skill = skillOf([bowled]);
    expect(Math.min(...skill.firstBall, ...skill.secondBall.flat())).toBeGreaterThan(0);
    expect(meanOf(skill)).toBeGreaterThan(0);
  };
  const examples = [[parseGame('X '.repeat(12))], [parseGame('-- '.repeat(10))]];
  const anyGame = fc.oneof(games(), games({ scoring: 'current-frame' }));
  fc.assert(fc.property(anyGame, check), { numRuns: 30, examples });
});

const skill = skillOf([]);
const first = (...chances) => ({ ...skill, firstBall: [...chances, ...new Array(9).fill(0)] });

test.each([
  [null, 'skill must be an object'],
  [first(0.5, 0.4), 'The sum of skill.firstBall must be 1, not 0.9'],
  [first(1.5, -0.5), 'skill.firstBall[1] must be a chance'],
  [first(1, NaN), 'skill.firstBall[1] must be a chance'],
  [first(1, '0'), 'skill.firstBall[1] must be a chance'],
  [first(Infinity, 0), 'The sum of skill.firstBall'],
  [first(1), 'The length of skill.firstBall must be 11, not 10'],
  [{ ...skill, firstBall: new Array(11) }, 'skill.firstBall[0]'],
  [{ firstBall: skill.firstBall }, 'skill.secondBall must be an array'],
  [{ ...skill, secondBall: skill.secondBall.with(2, [1, 0]) }, 'skill.secondBall[2] must be 3'],
  [{ ...skill, secondBall: skill.secondBall.with(1, [1, 1]) }, 'sum of skill.secondBall[1]'],
])('bad skill %# is refused', (bad, cause) => {
  const refusal = { code: 'invalid-options', message: expect.stringContaining(cause) };
  expect(() => forecast(game, bad)).toThrow(expect.objectContaining(refusal));
});

test.each([
  ...[29.9, 280.1, NaN, '170', undefined].map((average) => () => skillOf({ average })),
  ...[170, null, [null], { average: 170, games: 3 }].map((source) => () => skillOf(source)),
  ...[-1, 1.5, NaN].map((target) => () => needed(game, target)),
  ...[-1, 0.5, 601].map((handicap) => () => chancesOfWinning([{ game, skill, handicap }])),
  () => chancesOfWinning([]),
  () => chancesOfWinning([{ skill }]),
  () => needOnLane([{ game, skill: first(1, 1) }]),
  () => chanceOfAtLeast(forecast(game, skill), -1),
  () => likelyScores(forecast(game, skill), 80),
  () => formatChance(NaN),
])('bad argument %# is refused', (call) => {
  expect(call).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});
