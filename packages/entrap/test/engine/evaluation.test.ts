import { legalMoves, newGame, territory, toMove } from '@lab/entrap';
import { games } from '@lab/entrap/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/engine/budget.ts';
import { newContext } from '../../src/engine/context.ts';
import { estimateApart } from '../../src/engine/evaluation.ts';

function evaluate(game) {
  const context = newContext(game, new Budget(0, undefined));
  const { free, mover, waiter, diagonals } = context.position;
  context.territory.divide(free, mover, waiter, diagonals);
  const score = context.evaluation.estimate(mover, waiter);
  const features = Object.entries(context.evaluation.features);
  return {
    score,
    amounts: Object.fromEntries(features.map(([name, { amount }]) => [name, amount])),
  };
}

const otherToMove = (game) => ({ ...game, computerFirst: !game.computerFirst });

describe.each(['king', 'orthogonal'])('%s', (movement) => {
  test("the simple features agree with the rules' own counts", () => {
    const amountsOf = (game) => {
      const { row, col } = game[toMove(game)];
      const cells = territory(game).filter((owner) => owner === toMove(game)).length;
      return { cells, exits: legalMoves(game).length, offCentre: Math.hypot(row - 4.5, col - 4.5) };
    };
    const law = fc.property(games({ movement }), (game) => {
      const [mine, theirs] = [game, otherToMove(game)].map(amountsOf);
      for (const name of Object.keys(mine)) {
        expect(evaluate(game).amounts[name]).toBeCloseTo(mine[name] - theirs[name], 9);
      }
    });
    fc.assert(law);
  });

  test('a piece in the centre is better off than one in a corner, whoever moves', () => {
    const game = newGame({ movement, player: { row: 3, col: 3 }, computer: { row: 0, col: 1 } });
    expect(evaluate(game).score).toBeGreaterThan(0);
    expect(evaluate(otherToMove(game)).score).toBeLessThan(0);
  });

  // Only matches can say that weights are good. This says that they are the ones that won those.
  test('the estimates are those whose strength was measured', async () => {
    const played = Array.from({ length: 40 }, (_, seed) => {
      const grid = Array.from(
        { length: 100 },
        (_, cell) => (cell * cell + seed * cell) % 41 < seed / 2,
      );
      const computer = { row: 5 + (seed % 5), col: seed % 7 };
      return newGame({ movement, grid, player: { row: seed % 4, col: seed % 9 }, computer });
    });
    const scores = played.map((game) => evaluate(game).score).join('\n');
    await expect(`${scores}\n`).toMatchFileSnapshot(`golden/${movement}-estimates.txt`);
  });
});

test('once apart, the mover needs the longer walk, and more is better', () => {
  const scores = [-5, -1, 0, 1, 5].map(estimateApart);
  expect(scores.map(Math.sign)).toEqual([-1, -1, -1, 1, 1]);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
});
