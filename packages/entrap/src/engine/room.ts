import { CELLS } from '../board.ts';
import { Cells } from './cells.ts';
import { colourOf } from './chambers.ts';
import { removeDeadEnds } from './shapes.ts';

/** Dead ends longer than this are rare. */
const PEELS = 3;

/** A quick guess at an orthogonal walk's length, where `Chambers` gives a slow bound. */
export class Room {
  private readonly dark = new Cells();
  private readonly piece = new Cells();
  private readonly core = new Cells();

  constructor() {
    for (let cell = 0; cell < CELLS; cell++) if (colourOf(cell) === 1) this.dark.toggle(cell);
  }

  /** The steps that a piece on the blocked cell `from` has in `region`, if it enters no dead end. */
  measure(from: number, region: Cells): number {
    const { piece, core } = this;
    piece.set(0, 0, 0, 0).toggle(from);
    core.copy(region);
    for (let peel = 0; peel < PEELS; peel++) removeDeadEnds(core.add(piece));
    const all = core.remove(piece).count();
    // Steps alternate colours, starting with the one that the piece is not on.
    const dark = core.keep(this.dark).count();
    const first = colourOf(from) === 1 ? all - dark : dark;
    return Math.min(2 * first, 2 * (all - first) + 1);
  }
}
