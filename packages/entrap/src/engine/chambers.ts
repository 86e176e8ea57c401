import { BOARDSIZE, CELLS } from '../rules/board.ts';
import type { Cells } from './cells.ts';
import type { Position } from './position.ts';

const NO_EXIT = -CELLS;
const STRIDE = 9;

const COLOURS = /* @__PURE__ */ Uint8Array.from(
  { length: CELLS },
  (_, cell) => (cell + Math.floor(cell / BOARDSIZE)) & 1,
);

export function colourOf(cell: number): number {
  return COLOURS[cell];
}

/**
 * An upper bound on a walk's length. Cells whose loss would split a region (articulation points) cut
 * it into chambers. A walk never returns to a chamber that it has left, so at best it fills one
 * chain of them. With orthogonal steps it must also alternate between the checkerboard's colours.
 *
 * The chambers come from one depth-first search, by Hopcroft and Tarjan's method.
 */
export class Chambers {
  private readonly position: Position;
  /**
   * When each cell was visited, by a clock that runs on between calls so that none need clear it. The
   * region's cells begin at `start`, so an earlier time means that a cell is outside it.
   */
  private readonly visited = new Int32Array(CELLS);
  /** Each cell's neighbours in a row of their own, ended by -1. This walk is the hottest loop of all. */
  private readonly steps = new Int8Array(CELLS * STRIDE).fill(-1);
  private clock = 0;
  private start = 0;
  // What `visit` found of the chamber that is still open at its cell: the earliest visit that it
  // leads back to and, for each colour, its cells and the longest walk onward from one of them.
  private earliest = 0;
  private dark = 0;
  private light = 0;
  private beyondDark = 0;
  private beyondLight = 0;

  constructor(position: Position) {
    this.position = position;
    position.steps.forEach((own, cell) => {
      this.steps.set(own, cell * STRIDE);
    });
  }

  /** The most steps that a piece on the blocked cell `from` could take within `region`. */
  bound(from: number, region: Cells): number {
    if (this.clock > 1e9) this.visited.fill((this.clock = 0));
    region.mark(this.visited, (this.start = ++this.clock));
    return this.visit(from);
  }

  /** Gives the longest walk into the chambers that hang from `cell` alone. */
  private visit(cell: number): number {
    const { visited, start } = this;
    const steps = this.steps;
    const time = (visited[cell] = ++this.clock);
    let earliest = time;
    let onward = 0;
    let dark = 0;
    let light = 0;
    let beyondDark = NO_EXIT;
    let beyondLight = NO_EXIT;
    for (let at = cell * STRIDE, next = steps[at]; next >= 0; next = steps[++at]) {
      const seen = visited[next];
      if (seen !== start) {
        if (seen > start && seen < earliest) earliest = seen;
        continue;
      }
      this.visit(next);
      if (this.earliest >= time) {
        onward = Math.max(onward, this.fillFrom(cell));
      } else {
        earliest = Math.min(earliest, this.earliest);
        dark += this.dark;
        light += this.light;
        beyondDark = Math.max(beyondDark, this.beyondDark);
        beyondLight = Math.max(beyondLight, this.beyondLight);
      }
    }
    const isDark = colourOf(cell) === 1;
    this.earliest = earliest;
    this.dark = isDark ? dark + 1 : dark;
    this.light = isDark ? light : light + 1;
    this.beyondDark = isDark ? Math.max(beyondDark, onward) : beyondDark;
    this.beyondLight = isDark ? beyondLight : Math.max(beyondLight, onward);
    return onward;
  }

  /** The longest walk through the chamber just closed, and beyond, when entered from `door`. */
  private fillFrom(door: number): number {
    const { dark, light, beyondDark, beyondLight } = this;
    if (this.position.diagonals) return dark + light + Math.max(beyondDark, beyondLight);
    return colourOf(door) === 1
      ? alternate(light, beyondLight, dark, beyondDark)
      : alternate(dark, beyondDark, light, beyondLight);
  }
}

/**
 * The longest walk over this many cells of each colour, and then beyond the one that it ends on. It
 * starts on the first colour, and leaves from it after an odd number of steps.
 */
export function alternate(
  first: number,
  beyondFirst: number,
  second: number,
  beyondSecond: number,
): number {
  return Math.max(
    2 * Math.min(first, second + 1) - 1 + beyondFirst,
    2 * Math.min(first, second) + beyondSecond,
  );
}
