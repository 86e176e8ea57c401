import { holdAt, newGame, play, takeTurn } from '@lab/pig';
import { expect, test, vi } from 'vitest';
import { codeOf, errorOf } from '../../../../checks/refusal.ts';

const falling =
  (...dice) =>
  () =>
    (dice.shift() - 0.5) / 6;

test('holdAt holds at the number, not after it', () => {
  const answers = [19, 20, 21].map((turnTotal) => holdAt(20)(newGame({ turnTotal })));
  expect(answers).toEqual(['roll', 'hold', 'hold']);
  expect(holdAt(Infinity)(newGame({ turnTotal: 99 }))).toBe('roll');
  expect(codeOf(() => holdAt(2.5))).toBe('invalid-options');
});

test('takeTurn plays one turn, and asks only when there is a choice', () => {
  const strategy = vi.fn(holdAt(20));
  const { game, moves } = takeTurn(newGame(), strategy, falling(6, 6, 4, 4));
  expect(moves).toEqual([[6, 6], [4, 4], 'hold']);
  expect(game).toEqual(moves.reduce(play, newGame()));
  expect(strategy.mock.calls.map(([shown]) => shown.turnTotal)).toEqual([12, 20]);
});

test('takeTurn stops at a 1 or a win', () => {
  expect(takeTurn(newGame(), holdAt(20), falling(1, 3)).moves).toEqual([[1, 3]]);
  const { game } = takeTurn(newGame({ goal: 5 }), holdAt(20), falling(2, 3));
  expect(game.scores).toEqual([5, 0]);
  expect(codeOf(() => takeTurn(game, holdAt(20), falling()))).toBe('game-over');
});

test('a strategy cannot tamper with the game', () => {
  const cheat = (game) => {
    game.scores[0] = 99;
    return 'hold';
  };
  expect(takeTurn(newGame({ turnTotal: 4 }), cheat, falling()).game.scores).toEqual([4, 0]);
});

test.each([
  [() => true, 'answered true'],
  [async () => 'roll', 'answered a promise'],
  [() => [].at(0).length, 'threw'],
  ['hold', 'not a function'],
])('a faulty strategy is named with the position', (strategy, fault) => {
  const error = errorOf(() =>
    takeTurn(newGame({ scores: [3, 8], turnTotal: 4 }), strategy, falling()),
  );
  expect(error.code).toBe('invalid-strategy');
  expect(error.message).toContain('scores 3 to 8 with a turn total of 4');
  expect(error.message).toContain(fault);
});

test('a strategy sees itself as player 0, and the game keeps its seats', () => {
  const seen = [];
  const strategy = (game) => (seen.push(game), 'hold');
  const { game } = takeTurn(newGame({ scores: [10, 20, 30], current: 1 }), strategy, () => 0.5);
  expect(seen).toEqual([newGame({ scores: [20, 30, 10], turnTotal: 8 })]);
  expect(game).toEqual(newGame({ scores: [10, 28, 30], current: 2 }));
});
