import { newGame, play, randomMove } from '@lab/entrap';
import { chooseMove } from '@lab/entrap/engine';
import { expect, test, vi } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';
import { analyze } from '../src/engine/analyze.ts';

vi.mock('../src/engine/analyze.ts', { spy: true });

const OPEN = newGame({ player: { row: 1, col: 3 }, computer: { row: 7, col: 4 } });

test.each([
  ['easy', 20, 0.4],
  ['hard', 10_000, 0.06],
  ['expert', 700_000, 0],
])(
  '%s searches %i positions, and slips with chance %d, as the manual says',
  (level, nodes, slips) => {
    analyze.mockClear();
    if (slips > 0) {
      const unlucky = () => slips - 0.001;
      expect(chooseMove(OPEN, level, unlucky)).toEqual(randomMove(OPEN, unlucky));
    }
    const move = chooseMove(OPEN, level, () => slips);
    expect(analyze.mock.results.map(({ value }) => value)).toMatchObject([{ move, nodes }]);
  },
);

test('the random level draws once', () => {
  const random = vi.fn(() => 0);
  expect(chooseMove(OPEN, 'random', random)).toEqual({ row: 0, col: 2 });
  expect(random).toHaveBeenCalledOnce();
});

test('bad arguments are refused with a code', () => {
  for (const level of ['genius', 'toString', undefined]) {
    expect(codeOf(() => chooseMove(OPEN, level, Math.random))).toBe('invalid-options');
  }
  expect(codeOf(() => chooseMove(OPEN, 'easy', () => 1))).toBe('invalid-options');
  const grid = Array.from({ length: 100 }, (_, cell) => cell !== 23);
  const over = play(newGame({ grid }), { row: 2, col: 3 });
  expect(codeOf(() => chooseMove(over, 'expert', Math.random))).toBe('game-over');
});
