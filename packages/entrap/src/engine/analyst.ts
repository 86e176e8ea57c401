import type { Context } from './context.ts';
import { Endgame } from './endgame.ts';
import { estimateApart } from './evaluation.ts';
import type { Outcome } from './line.ts';
import { isMirrored } from './mirror.ts';
import { isProven } from './scores.ts';
import { Search } from './search.ts';
import { NONE } from './table.ts';

/** With more reachable cells than this, a try at an exact answer is not worth its time. */
const ENDGAME_CELLS = 36;

/** What is known of one piece's longest walk. */
interface Walk {
  readonly from: number;
  found: number;
  bound: number;
}

/** Picks the searches to run on one position, and has an answer ready whenever they are stopped. */
export class Analyst {
  move: number;
  outcome: Outcome = 'unknown';
  depth = 0;
  /** The latest score that is no proof, for the side to move. */
  estimate: number;
  private readonly liveCells: number;
  private readonly context: Context;

  constructor(context: Context) {
    const { position, territory, evaluation } = context;
    this.context = context;
    this.move = this.openSteps().reduce((best, next) =>
      position.exits(next) > position.exits(best) ? next : best,
    );
    territory.divide(position.free, position.mover, position.waiter, position.diagonals);
    this.liveCells = territory.live.count();
    this.estimate = evaluation.estimate(position.mover, position.waiter);
  }

  run(): void {
    const rounds = this.rounds();
    while (!rounds.next().done);
  }

  /** The work of `run`, pausing before each deeper search. Up to the first pause it spends no nodes. */
  *rounds(): Generator<void> {
    const { position, territory } = this.context;
    const { mover, waiter } = position;
    const mirroring = this.openSteps().find((next) => {
      position.toggle(next);
      const mirrors = this.isMirrored(waiter, next);
      position.toggle(next);
      return mirrors;
    });
    if (mirroring !== undefined) {
      [this.move, this.outcome, this.depth] = [mirroring, 'win', 1];
      return;
    }
    if (this.isMirrored(mover, waiter)) this.outcome = 'loss';
    if (territory.areApart()) yield* this.fill();
    else yield* this.deepen();
  }

  private openSteps(): number[] {
    const { steps, isFree, mover } = this.context.position;
    return steps[mover].filter((next) => isFree[next]);
  }

  private isMirrored(me: number, rival: number): boolean {
    const { position, territory } = this.context;
    territory.divide(position.free, me, rival, position.diagonals);
    return isMirrored(territory.live, me, rival);
  }

  private attempt<T>(allowance: number, task: () => T): T | undefined {
    const result = this.context.budget.attempt(allowance, task);
    if (result === undefined) this.context.position.reset();
    return result;
  }

  /** Deeper and deeper searches and, near the end, a try at an exact answer after each. */
  private *deepen(): Generator<void> {
    const { position, budget } = this.context;
    const endgame = new Endgame(this.context);
    // Where the mirror has already won, seeing it would make all moves look alike.
    const isOpen = this.outcome === 'unknown';
    const search = new Search(this.context, endgame, isOpen);
    // With so few orthogonal steps to choose from, one more ply would mostly repeat the last search.
    const stride = position.diagonals ? 1 : 2;
    while (this.depth < this.liveCells) {
      yield;
      const depth = Math.min(this.depth + stride, this.liveCells);
      const before = budget.nodes;
      const score = this.attempt(Infinity, () => search.run(depth));
      if (search.bestMove !== NONE) this.move = search.bestMove;
      if (score === undefined) return;
      this.depth = depth;
      if (isProven(score)) {
        this.outcome = score > 0 ? 'win' : 'loss';
        return;
      }
      this.estimate = score;
      const isLast = this.depth === this.liveCells;
      if (!isOpen || (this.liveCells > ENDGAME_CELLS && !isLast)) continue;
      const wins = this.attempt(isLast ? Infinity : budget.nodes - before, () =>
        endgame.wins(position.mover, position.waiter),
      );
      if (wins === undefined) continue;
      this.outcome = wins ? 'win' : 'loss';
      if (wins) this.move = endgame.winningMove;
      return;
    }
  }

  /** With the pieces apart: longer walks and tighter bounds for both, until the race is decided. */
  private *fill(): Generator<void> {
    const { position, chambers, filling, budget } = this.context;
    const [theirs, mine] = [position.waiter, position.mover].map((from): Walk => ({
      from,
      bound: chambers.bound(from, position.free),
      found: filling.hugWalls(from),
    }));
    [this.move, this.depth] = [filling.firstStep, mine.found];
    this.estimate = estimateApart(mine.bound - theirs.bound);

    const matters = (walk: Walk): boolean => {
      if (mine.found > theirs.bound) this.outcome = 'win';
      if (theirs.found >= mine.bound) this.outcome = 'loss';
      // A loser still walks as far as it can.
      return (
        walk.found < walk.bound &&
        (this.outcome === 'unknown' || (this.outcome === 'loss' && walk === mine))
      );
    };
    const improve = (walk: Walk, aim: () => number): boolean => {
      while (matters(walk)) {
        const wanted = aim();
        const length = filling.walk(walk.from, wanted);
        walk[length < wanted ? 'bound' : 'found'] = length;
        if (walk === mine && length >= wanted)
          [this.move, this.depth] = [filling.firstStep, length];
      }
      return true;
    };
    for (let allowance = 200; [mine, theirs].some(matters) && !budget.isSpent; allowance *= 2) {
      yield;
      for (const walk of [mine, theirs]) {
        // Aiming at the bound prunes hardest, but where that is too hard one step more may not be.
        this.attempt(allowance, () => improve(walk, () => walk.bound));
        this.attempt(allowance, () => improve(walk, () => walk.found + 1));
      }
      this.estimate = estimateApart(mine.bound - theirs.bound);
    }
  }
}
