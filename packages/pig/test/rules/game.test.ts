import * as pig from '@lab/pig';
import { games } from '@lab/pig/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const { check, legalMoves, newGame, play, winner } = pig;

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

describe('winning by holding', () => {
  const start = newGame({ winBy: 'holding', scores: [99, 90], current: 1, turnTotal: 6 });
  const atGoal = play(start, [2, 2]);

  test.each([
    ['hold', { scores: [99, 100], current: 1, turnTotal: 0 }, 1],
    [[6, 6], { scores: [99, 90], current: 1, turnTotal: 22 }, undefined],
    [[1, 6], { scores: [99, 90], current: 0, turnTotal: 0 }, undefined],
    [[1, 1], { scores: [99, 0], current: 0, turnTotal: 0 }, undefined],
  ])('at the goal, after %j', (move, expected, won) => {
    const next = play(atGoal, move);
    expect(next).toStrictEqual({ variant: 'two-dice', goal: 100, winBy: 'holding', ...expected });
    expect(winner(next)).toBe(won);
  });

  test('holdWins is true only with enough at stake', () => {
    expect([start, atGoal, play(atGoal, 'hold')].map(pig.holdWins)).toEqual([false, true, false]);
  });

  test('a game that is won by reaching has no such key', () => {
    expect(JSON.stringify(newGame({ winBy: 'reaching' }))).toBe(
      '{"variant":"two-dice","goal":100,"scores":[0,0],"current":0,"turnTotal":0}',
    );
  });

  test('a turn holds at the goal without asking, and so does holdAt', () => {
    const asked = [];
    const reckless = ({ turnTotal }) => (asked.push(turnTotal), 'roll');
    const { game, moves } = pig.takeTurn(start, reckless, () => 0.5);
    expect([moves, asked, winner(game)]).toEqual([[[4, 4], 'hold'], [6], 1]);
    expect([start, atGoal].map(pig.holdAt(Infinity))).toEqual(['roll', 'hold']);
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
  { winBy: 'hold' },
  { winBy: null },
  { winBy: 'holding', scores: [100, 0], turnTotal: 1 },
  { winBy: 'holding', scores: [0, 100] },
])('newGame refuses %j', (options) => {
  expect(codeOf(() => newGame(options))).toBe('invalid-options');
});
