import * as bowling from '@lab/bowling';
import { games } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const { newGame, play, scorecard } = bowling;
const cardAfter = (...moves) => scorecard(moves.reduce(play, newGame()));
const totals = (card) => card.frames.map((frame) => frame.runningTotal);

test("the international federation's sample game", () => {
  const split = { pins: 8, split: true };
  const card = cardAfter(10, 10, 10, 7, 2, split, 2, 'foul', 9, 10, 7, 3, 9, 0, 10, 10, 8);
  expect(totals(card)).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
  expect(card.frames.map((frame) => frame.marks.join('')).join(' ')).toBe(
    'X X X 72 S8/ F9 X 7/ 9- XX8',
  );
  expect(card).toMatchObject({ total: 180, max: 180, next: null });
});

test('a miss or a foul and then ten pins is a spare', () => {
  expect(totals(cardAfter(0, 10, 3, 4)).slice(0, 3)).toEqual([13, 20, null]);
  expect(cardAfter('foul', 10).frames[0].marks).toEqual(['F', '/']);
});

test('a frame is unsettled until its bonus balls are thrown', () => {
  const card = cardAfter(0, 10, 3);
  expect(card).toMatchObject({ total: 16, max: 273, next: { frame: 2, roll: 2, standing: 7 } });
  expect(card.frames.slice(1, 3)).toEqual([
    { rolls: [3], marks: ['3'], score: null, runningTotal: null },
    { rolls: [], marks: [], score: null, runningTotal: null },
  ]);
  expect(cardAfter()).toMatchObject({ total: 0, max: 300, frames: { length: 10 } });
});

test('total never falls and max never rises as a game goes on', () => {
  fc.assert(
    fc.property(fc.oneof(games(), games({ scoring: 'current-frame' })), (game) => {
      const before = scorecard(game);
      const afters = bowling.legalMoves(game).map((pins) => scorecard(play(game, pins)));
      for (const { total, max } of afters) {
        expect(total).toBeGreaterThanOrEqual(before.total);
        expect(max).toBeLessThanOrEqual(before.max);
      }
      expect(afters.at(0)?.total ?? before.max).toBe(before.total);
      expect(afters.at(-1)?.max ?? before.total).toBe(before.max);
    }),
  );
});
