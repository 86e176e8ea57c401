import { BOARDSIZE, CELLS } from '../rules/board.ts';
import { Cells } from './cells.ts';
import { colourOf, type Chambers } from './chambers.ts';
import { featuresFor, type Feature, type Features } from './features.ts';
import type { Position } from './position.ts';
import { Room } from './room.ts';
import { countCorners, countDeadEnds, countEdges, countNarrows } from './shapes.ts';
import type { Claim, Territory } from './territory.ts';

/** Chambers take long to find, and tell little until the sides touch in this few cells. */
const NARROW_CONTACT = 3;

/** A lead in room of a few steps decides a game, and a larger one adds little. */
const DECISIVE_LEAD = 2.5;

/** Keeps every estimate well short of a proof. */
export const SURE = 10_000;

const OFF_CENTRE = /* @__PURE__ */ Float64Array.from({ length: CELLS }, (_, cell) => {
  const [down, across] = [Math.floor(cell / BOARDSIZE) - 4.5, (cell % BOARDSIZE) - 4.5];
  // A square root is rounded alike everywhere. The last digit of `Math.hypot` is not.
  return Math.sqrt(down * down + across * across);
});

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
  readonly features: Features;
  /** The share of the board still in play. */
  openness = NaN;
  /** Rises as the sides touch in fewer cells. */
  closure = NaN;
  /** 1 when the pieces are on opposite colours, and otherwise 0. */
  opposition = NaN;
  private readonly all: readonly Feature[];
  private readonly position: Position;
  private readonly territory: Territory;
  private readonly chambers: Chambers;
  private readonly own = new Cells();
  private readonly room = new Room();

  constructor(position: Position, territory: Territory, chambers: Chambers) {
    this.position = position;
    this.territory = territory;
    this.chambers = chambers;
    this.features = featuresFor(position.diagonals ? 'king' : 'orthogonal');
    this.all = Object.values(this.features);
  }

  estimate(me: number, rival: number): number {
    this.measure(me, rival);
    const { all, openness, closure, opposition } = this;
    let score = 0;
    for (const feature of all) score += feature.worth(openness, closure, opposition);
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
    for (const feature of this.all) feature.amount = 0;
    features.toMove.amount = 1;
    features.tiedCells.amount = mine.size + theirs.size - liveCells;
    features.oppositeColours.amount = this.opposition;
    this.addSide(1, me, mine, theirs, contact);
    this.addSide(-1, rival, theirs, mine, contact);
    if (this.position.diagonals) return;
    // The mover runs out first, so its lead counts from half a step.
    const lead = features.room.amount - 0.5;
    features.roomLead.amount = Math.max(Math.min(lead, DECISIVE_LEAD), -DECISIVE_LEAD);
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
    features.cells.amount += sign * claim.size;
    features.edges.amount += sign * countEdges(own);
    features.corners.amount += sign * countCorners(own);
    features.deadEnds.amount += sign * countDeadEnds(own, position.free, position.diagonals);
    features.narrows.amount += sign * countNarrows(own, position.free);
    features.outsideChambers.amount += sign * wasted;
    features.farthest.amount += sign * claim.farthest;
    features.distances.amount += (sign * claim.distances) / 10;
    features.exits.amount += sign * position.exits(piece);
    features.offCentre.amount += sign * OFF_CENTRE[piece];
    if (position.diagonals) return;
    // How it would fare if a wall went up along the frontier. With king moves, measuring that
    // costs more games than it wins.
    own.toggle(piece);
    features.ownDeadEnds.amount += sign * countDeadEnds(own, own, false);
    features.ownNarrows.amount += sign * countNarrows(own, own);
    features.room.amount += sign * this.room.measure(piece, own);
  }
}
