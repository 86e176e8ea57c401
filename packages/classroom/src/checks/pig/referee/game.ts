// A game that the referee plans, turn by turn, with the scores that the rules give.
import { outcomeOf, type Roll } from '@lab/pig';

export const GOAL = 100;
export const HOLD_AT = 20;
/** A first turn that leaves a score to keep, or to lose. */
export const BANKED = 22;
export const SIDES = ['human', 'computer'] as const;
export type Side = (typeof SIDES)[number];

export const otherThan = (side: Side): Side => (side === 'human' ? 'computer' : 'human');

/** What either side banks when only the other's turns matter. */
const PASSING = { oneDie: 2, human: 5, computer: 22 };
/** A computer that has not held by this many more rolls is given a 1. */
const SPARE_ROLLS = 4;
const MOST_TURNS = 80;

export interface Turn {
  readonly side: Side;
  readonly rolls: readonly Roll[];
  /** The side's score before and after. */
  readonly from: number;
  readonly score: number;
  /** For the computer: names this turn of this game, and says how many rolls it could have had. */
  readonly offer?: { readonly key: string; readonly length: number };
}

/** What has been measured of a program, which a game must be planned around. */
export interface Ways {
  readonly dice: number;
  readonly highestFace: number;
  readonly first: Side;
  /** The lowest score that has been seen to win. */
  ceiling: number;
  /** The rolls that its computer took, in each turn where that was not the expected number. */
  readonly lengths: Map<string, number>;
}

export type Plan = (game: Game) => void;

export const adds = (roll: Roll): boolean => outcomeOf(roll) === 'add';

/** The points at stake after these rolls. */
export function totalOf(rolls: readonly Roll[]): number {
  return rolls.reduce(
    (total, roll) => (adds(roll) ? roll.reduce((sum, face) => sum + face, total) : 0),
    0,
  );
}

/** How many of these rolls the handout's computer takes. */
export function rollsUntilHold(rolls: readonly Roll[]): number {
  return (
    1 + rolls.findIndex((roll, at) => !adds(roll) || totalOf(rolls.slice(0, at + 1)) >= HOLD_AT)
  );
}

export class Game {
  readonly turns: Turn[] = [];
  readonly scores = { human: 0, computer: 0 };
  private readonly ways: Ways;
  private next: Side;
  /** A computer that has held early is likely to do so again. */
  private habit = Infinity;

  constructor(ways: Ways) {
    this.ways = ways;
    this.next = ways.first;
  }

  // No roll is a double unless a plan says so, since some programs give doubles a rule of their own.
  private get highestRoll(): number {
    return this.ways.dice === 1 ? this.ways.highestFace : 2 * this.ways.highestFace - 1;
  }

  private get lowestRoll(): number {
    return this.ways.dice === 1 ? 2 : 2 + 3;
  }

  /** The fewest rolls with no 1 that make each of these totals in turn. */
  rollsFor(...totals: number[]): Roll[] {
    return totals.flatMap((total) => {
      const count = Math.ceil(total / this.highestRoll);
      return Array.from({ length: count }, (_, at): Roll => {
        const points = Math.max(Math.floor((total + at) / count), this.lowestRoll);
        const first = Math.max(2, points - this.ways.highestFace);
        return this.ways.dice === 1 ? [points] : [first, points - first];
      });
    });
  }

  /** A roll with these faces, or with the 1 alone if the program has one die. */
  withOne(first: number, second: number): Roll {
    return this.ways.dice === 1 ? [1] : [first, second];
  }

  /** The human holds after the last roll. The computer takes as many as it will. */
  turn(side: Side, rolls: readonly Roll[]): void {
    if (side !== this.next) this.pass();
    const from = this.scores[side];
    const turn = side === 'human' ? { rolls } : this.offer(rolls);
    const isWipedOut = turn.rolls.some((roll) => outcomeOf(roll) === 'wipe-out');
    this.scores[side] = (isWipedOut ? 0 : from) + totalOf(turn.rolls);
    this.turns.push({ ...turn, side, from, score: this.scores[side] });
    this.next = otherThan(side);
  }

  bank(side: Side, total: number): void {
    this.turn(side, this.rollsToBank(total));
  }

  /** The next side's turn, in which nothing happens that matters. */
  pass(): void {
    const side = this.next;
    const points = PASSING[side === 'human' && this.ways.dice === 1 ? 'oneDie' : side];
    const rolls = this.rollsToBank(points);
    // A computer that holds late takes more than is planned, and must not win by it.
    const most = Math.max(points, side === 'human' ? 0 : totalOf(this.offer(rolls).rolls));
    const isSafe = this.scores[side] + most + 2 < this.ways.ceiling;
    this.turn(side, isSafe ? rolls : [this.withOne(1, 3)]);
  }

  /** Takes a side to `target`, exactly if it can, and then gives the other side one more turn. */
  race(side: Side, target: number): void {
    while (this.scores[side] < target && this.turns.length < MOST_TURNS) {
      const most =
        side === 'human'
          ? Infinity
          : Math.min(HOLD_AT - 1 + this.highestRoll, this.habit * this.highestRoll);
      const left = target - this.scores[side];
      this.bank(side, Math.ceil(left / Math.max(1, Math.ceil(left / most))));
    }
    // Nobody is asked anything in the computer's turn, so only a 1 is sure to end it.
    if (side === 'human') this.turn('computer', [this.withOne(1, 3)]);
    else this.pass();
  }

  /** The last roll is the highest, so that the computer comes to it from below 20. */
  private rollsToBank(total: number): Roll[] {
    const last = total < this.highestRoll + this.lowestRoll ? 0 : this.highestRoll;
    return this.rollsFor(total - last, last);
  }

  private offer(planned: readonly Roll[]): Pick<Turn, 'rolls' | 'offer'> {
    const spare = this.rollsFor(SPARE_ROLLS * this.highestRoll);
    const rolls = [...planned, ...spare, this.withOne(1, 3), ...spare];
    const key = JSON.stringify([this.turns.map((turn) => turn.rolls), planned]);
    const expected = rollsUntilHold(rolls);
    const length = this.ways.lengths.get(key) ?? Math.min(expected, this.habit);
    if (length < expected) this.habit = Math.max(length, 1);
    return { rolls: rolls.slice(0, length), offer: { key, length: rolls.length } };
  }
}
