import { Cells } from './cells.ts';
import type { Context } from './context.ts';
import { NONE } from './table.ts';

export type Outcome = 'win' | 'loss' | 'unknown';

function storedMove({ position, territory, table }: Context, me: number, rival: number): number {
  territory.divide(position.free, me, rival, position.diagonals);
  const found = territory.areApart()
    ? table.find(position.reach(me, new Cells()), me, NONE)
    : table.find(territory.live, me, rival);
  return found ? table.move : NONE;
}

/** The expected play after `first`, for as long as the table remembers it. */
export function expectedLine(context: Context, first: number, outcome: Outcome): number[] {
  const { position, filling } = context;
  const line = [];
  let rival = position.waiter;
  for (let move = first; move !== NONE;) {
    position.toggle(move);
    line.push(move);
    const me = rival;
    rival = move;
    move = storedMove(context, me, rival);
    // A proof keeps no move for the loser, since all of them lose.
    const isLoser = outcome === (line.length % 2 === 1 ? 'win' : 'loss');
    if (move === NONE && isLoser) move = filling.tightestStep(me);
  }
  position.reset();
  return line;
}
