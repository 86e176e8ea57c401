import { firstHolds } from '@lab/pig/solver';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test('firstHolds goes by score and then opponent, from the lowest roll to the goal', () => {
  const chaser = ({ scores, turnTotal }) => (turnTotal >= scores[1] ? 'hold' : 'roll');
  const map = firstHolds(chaser, { goal: 10 });
  expect(map[0]).toEqual([4, 4, 4, 4, 4, 5, 6, 7, 8, 9]);
  expect(map[4]).toEqual([4, 4, 4, 4, 4, 5, null, null, null, null]);
  expect(firstHolds(chaser, { goal: 10, variant: 'one-die' })[7][0]).toBe(2);
  expect(codeOf(() => firstHolds(null))).toBe('invalid-strategy');
});
