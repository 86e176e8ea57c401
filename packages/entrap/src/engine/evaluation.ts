import { BOARDSIZE, CELLS } from '../board.ts';
import { Cells } from './cells.ts';
import { colourOf, type Chambers } from './chambers.ts';
import type { Position } from './position.ts';
import { countCorners, countDeadEnds, countEdges, countNarrows } from './shapes.ts';
import type { Claim, Territory } from './territory.ts';
import { WEIGHTS } from './weights.ts';

/** Chambers take long to find, and tell little until the sides touch in this few cells. */
const NARROW_CONTACT = 3;

/** Keeps every estimate well short of a proof. */
const SURE = 10_000;

const OFF_CENTRE = /* @__PURE__ */ Float64Array.from({ length: CELLS }, (_, cell) =>
  Math.hypot(Math.floor(cell / BOARDSIZE) - 4.5, (cell % BOARDSIZE) - 4.5),
);

/** The score when the pieces are apart, from how many more steps the mover seems to have. */
export function estimateApart(lead: number): number {
  // The mover runs out first when the walks are equal.
  return lead > 0 ? 300 + 50 * lead : -350 + 50 * lead;
}

/**
 * Estimates a position from its territory, which must have just been divided. It is a weighted sum
 * of features, and each weight slides with how open the board is and how nearly the sides are parted.
 */
export class Evaluation {
  /** In the order of the weights. All but the first three are the mover's amount less the rival's. */
  readonly features: Float64Array;
  /** The share of the board still in play. */
  openness = NaN;
  /** Rises as the sides touch in fewer cells. */
  closure = NaN;
  private readonly weights: Float64Array;
  private readonly position: Position;
  private readonly territory: Territory;
  private readonly chambers: Chambers;
  private readonly own = new Cells();

  constructor(position: Position, territory: Territory, chambers: Chambers) {
    this.position = position;
    this.territory = territory;
    this.chambers = chambers;
    this.weights = Float64Array.from(
      Object.values(WEIGHTS[position.diagonals ? 'king' : 'orthogonal']).flat(),
    );
    this.features = new Float64Array(this.weights.length / 3);
  }

  estimate(me: number, rival: number): number {
    this.measure(me, rival);
    const { features, weights, openness, closure } = this;
    let score = 0;
    for (let index = 0; index < features.length; index++) {
      const at = 3 * index;
      score +=
        features[index] * (weights[at] + weights[at + 1] * openness + weights[at + 2] * closure);
    }
    return Math.max(Math.min(score, SURE), -SURE) | 0;
  }

  private measure(me: number, rival: number): void {
    const { features } = this;
    const { mine, theirs, live } = this.territory;
    const contact = this.territory.contact.count();
    const liveCells = live.count();
    this.openness = liveCells / CELLS;
    this.closure = 4 / (2 + contact);
    features[0] = 1;
    features[1] = mine.size + theirs.size - liveCells;
    features[2] = colourOf(me) ^ colourOf(rival);
    for (let index = 3; index < features.length; index++) features[index] = 0;
    this.addSide(1, me, mine, theirs, contact);
    this.addSide(-1, rival, theirs, mine, contact);
  }

  private addSide(
    sign: number,
    piece: number,
    claim: Claim,
    against: Claim,
    contact: number,
  ): void {
    const { features, position } = this;
    const own = this.own.copy(claim.cells).remove(against.cells);
    const wasted =
      contact > NARROW_CONTACT ? 0 : claim.size - this.chambers.bound(piece, claim.cells);
    features[3] += sign * claim.size;
    features[4] += sign * countEdges(own);
    features[5] += sign * countCorners(own);
    features[6] += sign * countDeadEnds(own, position.free, position.diagonals);
    features[7] += sign * countNarrows(own, position.free);
    features[8] += sign * wasted;
    features[9] += sign * claim.farthest;
    features[10] += (sign * claim.distances) / 10;
    features[11] += sign * position.exits(piece);
    features[12] += sign * OFF_CENTRE[piece];
  }
}
