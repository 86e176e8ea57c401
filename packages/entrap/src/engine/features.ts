// What the evaluation measures, and what each measure is worth. The weights are fitted together to
// the outcomes of the engine's games against itself, so one alone means little.
// `npm run bench -- tune` fits them again.
import type { Movement } from '../rules/types.ts';

/** A feature's worth is a constant, plus parts that grow with three traits of the position. */
type Weights = readonly [constant: number, openness: number, closure: number, opposition: number];

export class Feature {
  /** How much of it the position last measured has. */
  amount = NaN;
  private readonly constant: number;
  private readonly perOpenness: number;
  private readonly perClosure: number;
  private readonly perOpposition: number;

  constructor(weights: Weights) {
    [this.constant, this.perOpenness, this.perClosure, this.perOpposition] = weights;
  }

  worth(openness: number, closure: number, opposition: number): number {
    return (
      this.amount *
      (this.constant +
        this.perOpenness * openness +
        this.perClosure * closure +
        this.perOpposition * opposition)
    );
  }
}

export type Features = ReturnType<typeof featuresFor>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the table is its own type
export function featuresFor(movement: Movement) {
  const weigh = (weights: Partial<Record<Movement, Weights>>): Feature =>
    new Feature(weights[movement] ?? [0, 0, 0, 0]);
  return {
    /** Always 1: what it is worth to have the move. */
    toMove: weigh({ king: [26.2, -10.6, -31.5, 0], orthogonal: [181.2, -70, 50.3, -109.9] }),
    /** The cells that both pieces reach in the same number of steps. */
    tiedCells: weigh({ king: [5.8, -4.6, -13.1, 0], orthogonal: [29.9, -23.5, -61.1, 0] }),
    /** 1 when the pieces stand on opposite colours of the checkerboard. */
    oppositeColours: weigh({
      king: [2.5, -5.1, 1.7, 0],
      orthogonal: [-109.9, 170.6, -102.2, -109.9],
    }),

    // From here on, each is the mover's amount less the rival's.

    /** The cells that a side claims, by reaching them no later than the other. */
    cells: weigh({ king: [-52.3, 15.2, 14.2, 0], orthogonal: [-10, -63.6, -28.8, 1] }),
    /** The pairs of its own cells, tied ones aside, that share a side. */
    edges: weigh({ king: [24.8, -18.9, 6.1, 0], orthogonal: [41.5, 9, 33.2, -5.6] }),
    /** The pairs that share only a corner. */
    corners: weigh({ king: [21.8, -5.9, -6.7, 0], orthogonal: [-25.3, 20.4, -15, 6.6] }),
    /** Its own cells with at most one free neighbour. */
    deadEnds: weigh({ king: [7.9, -0.6, 9.3, 0], orthogonal: [15.2, -43.2, 69.5, -16.9] }),
    /** Its own cells that look like doors between chambers. */
    narrows: weigh({ king: [1.3, 14.5, 3.8, 0], orthogonal: [-17.9, -6.2, 35.6, -1.4] }),
    /** Claimed cells that no one walk could take in, once the sides barely touch. */
    outsideChambers: weigh({ king: [16, -14, -23.6, 0], orthogonal: [-10.5, 16.2, -9.3, -1.7] }),
    /** The steps to its farthest cell. */
    farthest: weigh({ king: [53.8, -51.8, -29.3, 0], orthogonal: [51.8, -93.1, 28.3, -1.5] }),
    /** The steps to all its cells, in tens. */
    distances: weigh({ king: [22.7, -22.7, 9.5, 0], orthogonal: [-14.9, 49.7, -6.5, -2.5] }),
    /** The steps that its piece has now. */
    exits: weigh({ king: [21.3, -19, -6.8, 0], orthogonal: [-24.4, 82, -2.3, 3] }),
    /** How far its piece is from the centre. */
    offCentre: weigh({ king: [-2.2, 23, -21.3, 0], orthogonal: [-15.3, -12.7, 34.5, -9.8] }),
    /** Its dead ends if a wall went up along the frontier. */
    ownDeadEnds: weigh({ orthogonal: [30.2, -3.8, -32.3, 13.6] }),
    /** Its narrows behind that wall. */
    ownNarrows: weigh({ orthogonal: [-11.8, 37.8, -50.3, 15.4] }),
    /** The steps that it would have behind that wall. */
    room: weigh({ orthogonal: [17.2, -37.9, 2.7, -3.6] }),
    /** The lead in room, up to the few steps that decide a game. */
    roomLead: weigh({ orthogonal: [-17.2, 11.1, 56.2, 0] }),
  };
}
