import * as pig from '@lab/pig';
import { games } from '@lab/pig/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';

const { check, legalMoves, newGame, outcomeOf, play, rollDice, winner } = pig;

describe('a turn', () => {
  const game = newGame({ scores: [40, 10, 5], turnTotal: 9 });

  test.each([
    [[3, 4], { scores: [40, 10, 5], current: 0, turnTotal: 16 }],
    [[1, 4], { scores: [40, 10, 5], current: 1, turnTotal: 0 }],
    [[1, 1], { scores: [0, 10, 5], current: 1, turnTotal: 0 }],
    ['hold', { scores: [49, 10, 5], current: 1, turnTotal: 0 }],
  ])('after %j', (move, expected) => {
    expect(play(game, move)).toMatchObject(expected);
  });

  test('starts with a roll', () => {
    expect(check(newGame(), 'hold')?.code).toBe('nothing-to-hold');
    expect(legalMoves(newGame())).toHaveLength(36);
    expect(legalMoves(newGame({ variant: 'one-die', turnTotal: 2 }))).toEqual([
      [1],
      [2],
      [3],
      [4],
      [5],
      [6],
      'hold',
    ]);
  });

  test('passes from the last player to the first', () => {
    expect(play(newGame({ scores: [0, 0, 0], current: 2 }), [1, 2]).current).toBe(0);
  });

  test('wins the moment it reaches the goal', () => {
    const won = play(newGame({ scores: [90, 99], turnTotal: 6 }), [2, 2]);
    expect(won).toMatchObject({ scores: [100, 99], current: 0, turnTotal: 0 });
    expect([winner(game), winner(won)]).toEqual([undefined, 0]);
  });
});

test('points are conserved under every move', () => {
  const anyGames = fc.oneof(games({ scores: [30, 0, 70] }), games({ variant: 'one-die' }));
  const points = (game) => game.scores.reduce((a, b) => a + b, game.turnTotal);
  const law = fc.property(anyGames, (game) => {
    for (const move of legalMoves(game)) {
      const dice = move === 'hold' ? [] : move;
      const ones = dice.filter((die) => die === 1).length;
      const change = [
        dice.reduce((a, b) => a + b, 0),
        -game.turnTotal,
        -game.turnTotal - game.scores[game.current],
      ][ones];
      const next = play(game, move);
      expect(points(next)).toBe(points(game) + change);
      expect(next.scores.with(game.current, 0)).toEqual(game.scores.with(game.current, 0));
    }
  });
  fc.assert(law);
});

test.each([
  { goal: 0 },
  { goal: 1001 },
  { scores: [0] },
  { scores: new Array(11).fill(0) },
  { scores: [0, -1] },
  { current: 2 },
  { scores: [0, 100] },
  { scores: [95, 0], turnTotal: 5 },
  { scores: [100, 0], turnTotal: 1 },
  { variant: 'three-dice' },
])('newGame refuses %j', (options) => {
  expect(codeOf(() => newGame(options))).toBe('invalid-options');
});

describe('dice', () => {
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

  test.each([() => 1, () => NaN, () => '0.5', undefined])(
    'a broken source is refused',
    (random) => {
      expect(codeOf(() => rollDice(newGame(), random))).toBe('invalid-options');
    },
  );
});
