import { BOARDSIZE, CELLS } from '../board.ts';
import { Cells } from './cells.ts';
import { colourOf, type Chambers } from './chambers.ts';
import type { Position } from './position.ts';
import { Room } from './room.ts';
import { countCorners, countDeadEnds, countEdges, countNarrows } from './shapes.ts';
import type { Claim, Territory } from './territory.ts';
import { WEIGHTS } from './weights.ts';

/** Chambers take long to find, and tell little until the sides touch in this few cells. */
const NARROW_CONTACT = 3;

/** A lead in room of a few steps decides a game, and a larger one adds little. */
const DECISIVE_LEAD = 2.5;

/** Each feature has this many weights: see `WEIGHTS`. */
export const WEIGHTS_EACH = 4;

/** Keeps every estimate well short of a proof. */
const SURE = 10_000;

const OFF_CENTRE = /* @__PURE__ */ Float64Array.from({ length: CELLS }, (_, cell) =>
  Math.hypot(Math.floor(cell / BOARDSIZE) - 4.5, (cell % BOARDSIZE) - 4.5),
);

/**
 * The score when the pieces are apart, from how many more steps the mover seems to have. Such a lead
 * is rarely wrong, so it outweighs most estimates: the side that is behind keeps the game open.
 */
export function estimateApart(lead: number): number {
  // The mover runs out first when the walks are equal.
  return lead > 0 ? 1000 + 50 * lead : -1050 + 50 * lead;
}

/**
 * Estimates a position from its territory, which must have just been divided. It is a weighted sum
 * of features, and each weight slides with the kind of position.
 */
export class Evaluation {
  /** In the order of the weights. Most are the mover's amount less the rival's. */
  readonly features: Float64Array;
  /** The share of the board still in play. */
  openness = NaN;
  /** Rises as the sides touch in fewer cells. */
  closure = NaN;
  /** 1 when the pieces are on opposite colours, and otherwise 0. */
  opposition = NaN;
  private readonly weights: Float64Array;
  private readonly position: Position;
  private readonly territory: Territory;
  private readonly chambers: Chambers;
  private readonly own = new Cells();
  private readonly room = new Room();

  constructor(position: Position, territory: Territory, chambers: Chambers) {
    this.position = position;
    this.territory = territory;
    this.chambers = chambers;
    this.weights = Float64Array.from(
      Object.values(WEIGHTS[position.diagonals ? 'king' : 'orthogonal']).flat(),
    );
    this.features = new Float64Array(this.weights.length / WEIGHTS_EACH);
  }

  estimate(me: number, rival: number): number {
    this.measure(me, rival);
    const { features, weights, openness, closure, opposition } = this;
    let score = 0;
    for (let index = 0; index < features.length; index++) {
      const at = WEIGHTS_EACH * index;
      score +=
        features[index] *
        (weights[at] +
          weights[at + 1] * openness +
          weights[at + 2] * closure +
          weights[at + 3] * opposition);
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
    this.opposition = colourOf(me) ^ colourOf(rival);
    features[0] = 1;
    features[1] = mine.size + theirs.size - liveCells;
    features[2] = this.opposition;
    for (let index = 3; index < features.length; index++) features[index] = 0;
    this.addSide(1, me, mine, theirs, contact);
    this.addSide(-1, rival, theirs, mine, contact);
    if (this.position.diagonals) return;
    // The mover runs out first, so its lead counts from half a step.
    features[16] = Math.max(Math.min(features[15] - 0.5, DECISIVE_LEAD), -DECISIVE_LEAD);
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
    if (position.diagonals) return;
    // How it would fare if a wall went up along the frontier. With king moves, measuring that
    // costs more games than it wins.
    own.toggle(piece);
    features[13] += sign * countDeadEnds(own, own, false);
    features[14] += sign * countNarrows(own, own);
    features[15] += sign * this.room.measure(piece, own);
  }
}
