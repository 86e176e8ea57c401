import { CELLS } from '../rules/board.ts';
import { Cells } from './cells.ts';
import type { Context } from './context.ts';
import { isMirrored } from './mirror.ts';
import { MoveLists } from './moves.ts';
import { isProven, PROVEN, WIN } from './scores.ts';
import { Bound, NONE } from './table.ts';

/** Exact play. It asks only who wins, which takes far fewer nodes than asking by how much. */
export class Endgame {
  private readonly context: Context;
  private readonly lives: Cells[] = [];
  private readonly moves = new MoveLists();
  /** The winning move of the last position that was found to have one. */
  winningMove = NONE;

  constructor(context: Context) {
    this.context = context;
  }

  /** The proven score of a position in which the pieces are apart, given a bound on each one's walk. */
  race(me: number, rival: number, myBound: number, theirBound: number): number {
    const { filling } = this.context;
    // The side with less room is quicker to solve, and tells how far the other has to get.
    if (myBound <= theirBound) {
      const mine = filling.longest(me, myBound);
      const theirs = filling.walk(rival, mine);
      return theirs >= mine ? 2 * mine - WIN : WIN - 2 * theirs - 1;
    }
    const theirs = filling.longest(rival, theirBound);
    const mine = filling.walk(me, theirs + 1);
    return mine > theirs ? WIN - 2 * theirs - 1 : 2 * mine - WIN;
  }

  /** Whether the side to move, on `me`, wins. */
  wins(me: number, rival: number, ply = 0): boolean {
    const { position, territory, table, chambers, budget } = this.context;
    budget.spend();
    territory.divide(position.free, me, rival, position.diagonals);
    const live = (this.lives[ply] ??= new Cells()).copy(territory.live);
    let hint = NONE;
    if (table.find(live, me, rival)) {
      hint = this.winningMove = table.move;
      if (isProven(table.score)) return table.score > 0;
    }
    if (territory.areApart()) {
      return (
        this.race(
          me,
          rival,
          chambers.bound(me, position.free),
          chambers.bound(rival, position.free),
        ) > 0
      );
    }
    const move = isMirrored(live, me, rival) ? NONE : this.findWin(me, rival, hint, ply);
    const score = move === NONE ? -PROVEN - CELLS : PROVEN + CELLS;
    table.store(
      live,
      me,
      rival,
      score,
      move === NONE ? Bound.upper : Bound.lower,
      live.count(),
      move,
    );
    this.winningMove = move;
    return move !== NONE;
  }

  /** Tries the moves that leave the rival worst off first. */
  private findWin(me: number, rival: number, hint: number, ply: number): number {
    const { position, territory, evaluation, budget } = this.context;
    const { moves } = this;
    moves.clear(ply);
    for (const next of position.steps[me]) {
      if (!position.isFree[next]) continue;
      budget.spend();
      position.toggle(next);
      territory.divide(position.free, rival, next, position.diagonals);
      moves.add(ply, next, next === hint ? WIN : -evaluation.estimate(rival, next));
      position.toggle(next);
    }
    for (let next = moves.take(ply); next !== NONE; next = moves.take(ply)) {
      position.toggle(next);
      const loses = this.wins(rival, next, ply + 1);
      position.toggle(next);
      if (!loses) return next;
    }
    return NONE;
  }
}
