import { newGame, play } from '@lab/entrap';
import { chooseMove } from '@lab/entrap/engine';
import { expect, test, vi } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const OPEN = newGame({ player: { row: 1, col: 3 }, computer: { row: 7, col: 4 } });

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
