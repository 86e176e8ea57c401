// There are 5.7 billion billion games, but only a few hundred positions: what a ball is worth
// depends on the lane and on the bonuses that are owed, and on nothing else that went before.
import { firstLane, FRAMES, PINS, type Lane } from '../rules/lane.ts';
import type { Game, Scoring } from '../rules/types.ts';

export interface Position {
  readonly lane: Lane;
  /** By the pins that the ball takes: what it adds, and where it leads, or `null` at the end. */
  readonly balls: readonly { readonly points: number; readonly next: Position | null }[];
}

/** How many earlier strikes and spares count the next ball, and the one after it. */
type Owed = readonly [next: number, later: number];

/** What a ball adds to the score, and the bonuses that are owed after it. */
type Rule = (lane: Lane, pins: number, owed: Owed) => [points: number, owed: Owed];

const RULES: Record<Scoring, Rule> = {
  traditional({ frame, standing, fresh }, pins, [next, later]) {
    const earnsBonus = pins === standing && frame < FRAMES;
    return [pins * (1 + next), earnsBonus ? [later + 1, fresh ? 1 : 0] : [later, 0]];
  },
  'current-frame'({ standing, fresh }, pins, owed) {
    const firstBall = PINS - standing;
    if (pins < standing) return [pins, owed];
    return [fresh ? 3 * PINS : pins + firstBall, owed];
  },
};

function linkPositions(scoring: Scoring): Position {
  const known = new Map<string, Position>();
  const positionOf = (lane: Lane, owed: Owed): Position => {
    const key = [lane.frame, lane.roll, lane.standing, lane.fresh, owed].join();
    const position = known.get(key) ?? {
      lane,
      balls: lane.after.map((next, pins) => {
        const [points, owedAfter] = RULES[scoring](lane, pins, owed);
        return { points, next: next && positionOf(next, owedAfter) };
      }),
    };
    known.set(key, position);
    return position;
  };
  return positionOf(firstLane(scoring), [0, 0]);
}

const starts: Partial<Record<Scoring, Position>> = {};

/** Where a game stands, or `null` if it is over, and the points that its balls have added. */
export function locate({ rolls, scoring }: Game): { position: Position | null; total: number } {
  let position: Position | null = (starts[scoring] ??= linkPositions(scoring));
  let total = 0;
  for (let index = 0; position && index < rolls.length; index++) {
    total += position.balls[rolls[index]].points;
    position = position.balls[rolls[index]].next;
  }
  return { position, total };
}

/**
 * Works back from the end of the game, whose value is `atEnd`, to `start`. `combine` is asked once
 * for each position on the way, with the values of those that its balls lead to.
 */
export function workBack<T>(
  start: Position | null,
  atEnd: T,
  combine: (position: Position, after: readonly T[]) => T,
): T {
  const known = new Map<Position, T>();
  const valueOf = (position: Position | null): T => {
    if (!position) return atEnd;
    let value = known.get(position);
    if (value === undefined) {
      const after = position.balls.map(({ next }) => valueOf(next));
      known.set(position, (value = combine(position, after)));
    }
    return value;
  };
  return valueOf(start);
}

/** The length of a list by points to come, given those lists for the positions that follow. */
export function spanOf({ balls }: Position, after: readonly ArrayLike<unknown>[]): number {
  return balls.reduce((span, { points }, pins) => Math.max(span, points + after[pins].length), 0);
}
