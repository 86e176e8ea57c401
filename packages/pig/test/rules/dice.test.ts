import { legalMoves, newGame, outcomeOf, rollDice } from '@lab/pig';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test('of 36 rolls, 25 add, 10 bust and 1 wipes out', () => {
  const outcomes = legalMoves(newGame()).map(outcomeOf);
  const counts = ['add', 'bust', 'wipe-out'].map(
    (kind) => outcomes.filter((o) => o === kind).length,
  );
  expect(counts).toEqual([25, 10, 1]);
  expect(codeOf(() => outcomeOf([1, 1, 1]))).toBe('invalid-move');
});

test('each face gets an equal share of [0, 1), one draw a die', () => {
  const draws = Array.from({ length: 12 }, (_, index) => (index + 0.5) / 12);
  const rolls = Array.from({ length: 6 }, () => rollDice(newGame(), () => draws.shift()));
  expect(rolls).toEqual([1, 2, 3, 4, 5, 6].map((face) => [face, face]));
});

test.each([() => 1, () => NaN, () => '0.5', undefined])('a broken source is refused', (random) => {
  expect(codeOf(() => rollDice(newGame(), random))).toBe('invalid-options');
});
