import { CELLS } from '../rules/board.ts';
import { NONE } from './table.ts';

export const MOST_STEPS = 8;

/** For each ply of a search, the moves not yet tried, which come out best first. */
export class MoveLists {
  /** Each is a priority and a cell in one number. */
  private readonly entries = new Int32Array(CELLS * MOST_STEPS);
  private readonly counts = new Int32Array(CELLS);

  clear(ply: number): void {
    this.counts[ply] = 0;
  }

  add(ply: number, cell: number, priority: number): void {
    const { entries } = this;
    const entry = (priority << 7) | cell;
    let at = ply * MOST_STEPS + this.counts[ply]++;
    for (; at > ply * MOST_STEPS && entries[at - 1] > entry; at--) entries[at] = entries[at - 1];
    entries[at] = entry;
  }

  count(ply: number): number {
    return this.counts[ply];
  }

  take(ply: number): number {
    return this.counts[ply] > 0 ? this.entries[ply * MOST_STEPS + --this.counts[ply]] & 127 : NONE;
  }
}
