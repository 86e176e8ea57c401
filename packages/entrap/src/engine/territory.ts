import { Cells } from './cells.ts';

/** What one piece reaches no later than the other. A tied cell is in both claims. */
export class Claim {
  readonly cells = new Cells();
  size = 0;
  readonly front = new Cells();
  /** The steps to its farthest cell, and to all its cells added up. */
  farthest = 0;
  distances = 0;

  start(piece: number): void {
    this.cells.set(0, 0, 0, 0);
    this.front.set(0, 0, 0, 0).toggle(piece);
    this.size = this.farthest = this.distances = 0;
  }

  /** Spreads one step, and says whether there was anywhere to go. */
  advance(unclaimed: Cells, diagonals: boolean): boolean {
    const { front } = this;
    if (front.step(front, unclaimed, diagonals).isEmpty()) return false;
    this.cells.add(front);
    const reached = front.count();
    this.size += reached;
    this.distances += ++this.farthest * reached;
    return true;
  }
}

/** Both pieces flood the free cells at the same pace, and each keeps those that it reaches first. */
export class Territory {
  readonly mine = new Claim();
  readonly theirs = new Claim();
  /** All that either side reaches. */
  readonly live = new Cells();
  /** My cells that are theirs too, or lie next to one of theirs. None means the pieces are apart. */
  readonly contact = new Cells();
  private readonly unclaimed = new Cells();

  divide(free: Cells, me: number, rival: number, diagonals: boolean): void {
    const { mine, theirs, unclaimed } = this;
    mine.start(me);
    theirs.start(rival);
    unclaimed.copy(free);
    for (let iMove = true, theyMove = true; iMove || theyMove;) {
      iMove &&= mine.advance(unclaimed, diagonals);
      theyMove &&= theirs.advance(unclaimed, diagonals);
      unclaimed.remove(mine.front).remove(theirs.front);
    }
    this.live.copy(free).remove(unclaimed);
    this.contact
      .step(theirs.cells, mine.cells, diagonals)
      .add(unclaimed.copy(mine.cells).keep(theirs.cells));
  }

  areApart(): boolean {
    return this.contact.isEmpty();
  }
}
