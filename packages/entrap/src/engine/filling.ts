import { CELLS } from '../rules/board.ts';
import type { Budget } from './budget.ts';
import { Cells } from './cells.ts';
import type { Chambers } from './chambers.ts';
import { MoveLists } from './moves.ts';
import type { Position } from './position.ts';
import { Bound, NONE, type Table } from './table.ts';

/** Once the pieces are walled apart, each only needs the longest walk through its own region. */
export class Filling {
  private readonly position: Position;
  private readonly chambers: Chambers;
  private readonly table: Table;
  private readonly budget: Budget;
  private readonly regions: Cells[] = [];
  private readonly moves = new MoveLists();
  /** The first step of the last walk found. */
  firstStep = NONE;

  constructor(position: Position, chambers: Chambers, table: Table, budget: Budget) {
    this.position = position;
    this.chambers = chambers;
    this.table = table;
    this.budget = budget;
  }

  /**
   * The length of a walk from `from` with at least `wanted` steps, if there is one. If not, a number
   * below `wanted` that no walk exceeds.
   */
  walk(from: number, wanted: number, ply = 0): number {
    const { position, table, moves } = this;
    if (wanted <= 0) return 0;
    this.budget.spend();
    const region = position.reach(from, (this.regions[ply] ??= new Cells()));
    const size = region.count();
    if (size < wanted) return size;
    if (
      table.find(region, from, NONE) &&
      table.bound & (table.score >= wanted ? Bound.lower : Bound.upper)
    ) {
      this.firstStep = table.move;
      return table.score;
    }
    let longest = this.chambers.bound(from, region);
    if (longest >= wanted) {
      longest = 0;
      moves.clear(ply);
      // Warnsdorff's rule: take the cell with the fewest exits before it is cut off.
      for (const next of position.steps[from]) {
        if (position.isFree[next]) moves.add(ply, next, -position.exits(next));
      }
      for (let next = moves.take(ply); next !== NONE; next = moves.take(ply)) {
        position.toggle(next);
        longest = Math.max(longest, 1 + this.walk(next, wanted - 1, ply + 1));
        position.toggle(next);
        this.firstStep = next;
        if (longest >= wanted) break;
      }
    }
    if (longest >= wanted) this.remember(region, from, longest, Bound.lower, this.firstStep);
    else this.remember(region, from, longest, Bound.upper, NONE);
    return longest;
  }

  /** The exact length of the longest walk. Each try that fails says how far down to try next. */
  longest(from: number, atMost: number): number {
    for (let wanted = atMost; ;) {
      const length = this.walk(from, wanted);
      if (length >= wanted) return length;
      wanted = length;
    }
  }

  /** The free neighbour with the fewest exits, unless it is a dead end. */
  tightestStep(from: number): number {
    const { position } = this;
    const exits = (cell: number): number => position.exits(cell) || CELLS;
    const open = position.steps[from].filter((next) => position.isFree[next]);
    return open.reduce(
      (best, next) => (best === NONE || exits(next) < exits(best) ? next : best),
      NONE,
    );
  }

  /** The length of the walk that always takes the tightest step. It costs no search. */
  hugWalls(from: number): number {
    const { position } = this;
    const next = this.tightestStep(from);
    if (next === NONE) return 0;
    position.toggle(next);
    const length = 1 + this.hugWalls(next);
    position.toggle(next);
    this.remember(position.reach(from, new Cells()), from, length, Bound.lower, next);
    this.firstStep = next;
    return length;
  }

  private remember(region: Cells, from: number, length: number, bound: Bound, step: number): void {
    // A walk is far quicker to find again than a duel over as many cells, so it ranks as shallow.
    this.table.store(region, from, NONE, length, bound, length >> 2, step);
  }
}
