import { CELLS } from '../rules/board.ts';
import { Cells } from './cells.ts';
import { alternate, colourOf } from './chambers.ts';
import { removeDeadEnds } from './shapes.ts';

/** Dead ends longer than this are rare. */
const PEELS = 3;

const DARK = new Cells();
for (let cell = 0; cell < CELLS; cell++) if (colourOf(cell) === 1) DARK.toggle(cell);

/** A quick guess at an orthogonal walk's length, where `Chambers` gives a slow bound. */
export class Room {
  private readonly piece = new Cells();
  private readonly core = new Cells();

  /** The steps that a piece on the blocked cell `from` has in `region`, if it enters no dead end. */
  measure(from: number, region: Cells): number {
    const { piece, core } = this;
    piece.set(0, 0, 0, 0).toggle(from);
    core.copy(region);
    for (let peel = 0; peel < PEELS; peel++) removeDeadEnds(core.add(piece));
    const all = core.remove(piece).count();
    // Steps alternate colours, starting with the one that the piece is not on.
    const dark = core.keep(DARK).count();
    const first = colourOf(from) === 1 ? all - dark : dark;
    return alternate(first, 0, all - first, 0);
  }
}
