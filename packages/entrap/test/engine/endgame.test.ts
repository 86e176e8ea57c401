// The exact search by itself. Through `analyze`, the main search proves most small positions first.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/engine/budget.ts';
import { newContext } from '../../src/engine/context.ts';
import { Endgame } from '../../src/engine/endgame.ts';
import { PROVEN, WIN } from '../../src/engine/scores.ts';
import { boardOf, bruteForce, smallPositions } from '../positions.ts';

function endgameOf(game) {
  const context = newContext(game, new Budget(Infinity, undefined));
  return { ...context, endgame: new Endgame(context) };
}

test('it finds who wins, and leaves the other searches a proof with that sign', () => {
  const law = fc.property(smallPositions(14, 6), (game) => {
    const { endgame, position, territory, table } = endgameOf(game);
    const { free, mover, waiter, diagonals } = position;
    const wins = bruteForce(game);
    expect(endgame.wins(mover, waiter)).toBe(wins);
    expect(endgame.wins(mover, waiter), 'as remembered').toBe(wins);
    territory.divide(free, mover, waiter, diagonals);
    if (territory.areApart()) return;
    expect(table.find(territory.live, mover, waiter)).toBe(true);
    expect(wins ? table.score : -table.score).toBeGreaterThanOrEqual(PROVEN);
  });
  fc.assert(law, { numRuns: 200 });
});

test.each([
  [3, 2, WIN - 5],
  [3, 3, 6 - WIN],
  [2, 3, 4 - WIN],
])(
  'a race down corridors of %i and %i cells scores %i, whatever the bounds',
  (mine, theirs, score) => {
    const game = boardOf([`H${'.'.repeat(mine)}`, '', `C${'.'.repeat(theirs)}`]);
    for (const bounds of [
      [4, 5],
      [5, 4],
    ]) {
      const { endgame, position } = endgameOf(game);
      expect(endgame.race(position.mover, position.waiter, ...bounds)).toBe(score);
    }
  },
);
