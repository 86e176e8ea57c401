import { legalMoves, newGame, play } from '@lab/entrap';
import { rankMoves } from '@lab/entrap/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { boardOf, bruteForce, smallPositions } from '../positions.ts';

const OPEN = newGame({ player: { row: 3, col: 2 }, computer: { row: 7, col: 5 } });
const BANDS = { loss: [-40_000, -20_000], unknown: [-10_000, 10_000], win: [20_000, 40_000] };

const truthOf = (game, move) => (bruteForce(play(game, move)) ? 'loss' : 'win');

test('without limits, each step of an endgame has the outcome that brute force finds', () => {
  const law = fc.property(smallPositions(16, 6), (game) => {
    for (const { move, outcome } of rankMoves(game)) expect(outcome).toBe(truthOf(game, move));
  });
  fc.assert(law, { numRuns: 300 });
});

test('at any budget, each step is listed once, best first, and every claim is true', () => {
  const law = fc.property(
    smallPositions(16, 6),
    fc.integer({ min: 1, max: 300 }),
    (game, nodes) => {
      const ranked = rankMoves(game, { nodes });
      const moves = ranked.map(({ move }) => move);
      expect(moves.toSorted((a, b) => a.row - b.row || a.col - b.col)).toEqual(legalMoves(game));
      expect(ranked).toEqual(ranked.toSorted((a, b) => b.score - a.score));
      expect(JSON.parse(JSON.stringify(ranked))).toEqual(ranked);
      for (const { move, outcome, score } of ranked) {
        expect(['unknown', truthOf(game, move)]).toContain(outcome);
        expect(Number.isInteger(score)).toBe(true);
        expect(score).toBeGreaterThanOrEqual(BANDS[outcome][0]);
        expect(score).toBeLessThanOrEqual(BANDS[outcome][1]);
      }
    },
  );
  fc.assert(law, { numRuns: 500 });
});

test.each([1, 3000])('on %i nodes, the centre scores above 0 and the corner below', (nodes) => {
  const game = newGame({ player: { row: 4, col: 4 }, computer: { row: 9, col: 8 } });
  expect(rankMoves(game, { nodes })[0].score).toBeGreaterThan(0);
  const reversed = rankMoves(newGame({ ...game, computerFirst: true }), { nodes });
  expect(reversed.at(-1).move).toEqual({ row: 9, col: 9 });
  expect(reversed.at(-1).score).toBeLessThan(0);
});

test('the mirror is seen on any budget', () => {
  const [best] = rankMoves(play(newGame(), { row: 3, col: 2 }), { shouldStop: () => true });
  expect(best).toMatchObject({ move: { row: 6, col: 7 }, outcome: 'win' });
  expect(rankMoves(newGame()).map(({ outcome }) => outcome)).toEqual(new Array(8).fill('loss'));
});

test('of two lost steps, the longer dead end comes first', () => {
  expect(rankMoves(boardOf(['..H....', '', 'C.........']))).toMatchObject([
    { move: { row: 0, col: 3 }, outcome: 'loss' },
    { move: { row: 0, col: 1 }, outcome: 'loss' },
  ]);
});

test('the same budget gives the same answer, and shouldStop is obeyed at once', () => {
  const first = rankMoves(OPEN, { nodes: 10_000 });
  let polls = 0;
  expect(rankMoves(OPEN, { shouldStop: () => ++polls >= 100 })).toHaveLength(8);
  expect(polls).toBe(100);
  expect(rankMoves(OPEN, { nodes: 10_000 })).toEqual(first);
});

test('bad limits and a finished game are refused', () => {
  for (const limits of [{ nodes: 0 }, { shouldStop: true }, { ms: 10 }, null])
    expect(codeOf(() => rankMoves(OPEN, limits))).toBe('invalid-options');
  expect(codeOf(() => rankMoves(boardOf(['HC.'])))).toBe('game-over');
});
