import { handicap, parseGame, standings, stats } from '@lab/bowling';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test('ties share a rank and keep their order', () => {
  const scores = { Di: 90, Cy: 150, Bo: 150, Al: 200 };
  const entries = Object.freeze(Object.entries(scores).map(([name, score]) => ({ name, score })));
  expect(standings(entries)).toEqual([
    { name: 'Al', score: 200, rank: 1 },
    { name: 'Cy', score: 150, rank: 2 },
    { name: 'Bo', score: 150, rank: 2 },
    { name: 'Di', score: 90, rank: 4 },
  ]);
});

test('an entry needs a score', () => {
  expect(standings([])).toEqual([]);
  expect(codeOf(() => standings([{ name: 'Al', score: NaN }]))).toBe('invalid-options');
});

test('stats count racks, and take bare totals too', () => {
  // Counted from the marks: 176 pins, 11 fresh racks, and a second ball at 5 of them.
  expect(stats([parseGame('X X X 72 S8/ F9 X S71 X X6/'), 99, 201])).toEqual({
    games: 3,
    pinfall: 476,
    average: 158,
    high: 201,
    low: 99,
    strikes: 6,
    strikeChances: 11,
    spares: 2,
    spareChances: 5,
    splits: 2,
    splitsConverted: 1,
    fouls: 1,
    firstBalls: 11,
    firstBallPins: 6 * 10 + 7 + 8 + 0 + 7 + 6,
    singlePins: 0,
    singlePinsConverted: 0,
    cleanGames: 0,
  });
});

test('an average drops its fraction, and needs a game', () => {
  expect(stats([100, 101]).average).toBe(100);
  expect(stats([])).toMatchObject({ games: 0, pinfall: 0, average: null, high: null, low: null });
});

test('stats refuse what is not a finished game', () => {
  expect(codeOf(() => stats([parseGame('X')]))).toBe('unfinished');
  expect(codeOf(() => stats([301]))).toBe('invalid-options');
});

test('handicaps agree with exact arithmetic, and are never negative', () => {
  expect(handicap(110.9, { basis: 200, percent: 70 })).toBe(63);
  for (let average = 0; average <= 300; average++) {
    for (const percent of [55, 70, 80, 90, 100]) {
      const exact = (BigInt(220 - average) * BigInt(percent)) / 100n;
      expect(handicap(average, { basis: 220, percent })).toBe(Math.max(Number(exact), 0));
    }
  }
});

test.each([
  [null, { basis: 220, percent: 90 }],
  [150, { basis: 220, percent: 0.9 }],
  [150, { percent: 90 }],
])('handicap(%j, %j) is refused', (average, league) => {
  expect(codeOf(() => handicap(average, league))).toBe('invalid-options');
});

test('an average drops its fraction, however large', () => {
  expect(stats([150, 151, 151]).average).toBe(150);
});
