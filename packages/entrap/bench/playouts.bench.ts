import * as entrap from '@lab/entrap';
import { reportActs, reportPlayouts } from '../../../scripts/playouts.ts';
import { STEPS } from './baseline.ts';

interface Plain {
  readonly grid: readonly boolean[];
  readonly mover: number;
  readonly waiter: number;
}

function plainPlay({ grid: before, waiter }: Plain, cell: number): Plain {
  const grid = before.slice();
  grid[cell] = true;
  return { grid, mover: waiter, waiter: cell };
}

reportPlayouts(
  entrap,
  {
    newGame: (): Plain => ({ grid: entrap.newGame().grid, mover: 22, waiter: 77 }),
    isOver: ({ grid, mover }) => STEPS.king[mover].every((cell) => grid[cell]),
    legalMoves: ({ grid, mover }) => STEPS.king[mover].filter((cell) => !grid[cell]),
    play: plainPlay,
  },
  10_000,
);
reportActs(entrap, 10_000);
