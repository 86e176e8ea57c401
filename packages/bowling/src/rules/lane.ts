import type { Game, Scoring } from './types.ts';

export const PINS = 10;
export const FRAMES = 10;

/** What the bowler faces before a ball. */
export interface Lane {
  readonly frame: number;
  readonly roll: number;
  readonly standing: number;
  /** No ball has been thrown at this rack. After a miss all ten stand, but it is not fresh. */
  readonly fresh: boolean;
  /** By the pins that the ball takes: the lane that comes next, or `null` if it ends the game. */
  readonly after: readonly (Lane | null)[];
}

type Ball = Omit<Lane, 'after'>;

function advance(
  { frame, roll, standing: before, fresh }: Ball,
  pins: number,
  scoring: Scoring,
): Ball | null {
  const standing = before - pins;
  if (roll === 3) return null;
  if (fresh && standing > 0) return { frame, roll: roll + 1, standing, fresh: false };
  if (frame < FRAMES) return { frame: frame + 1, roll: 1, standing: PINS, fresh: true };
  const earnedFillBall = standing === 0 && scoring === 'traditional';
  return earnedFillBall ? { frame, roll: roll + 1, standing: PINS, fresh: true } : null;
}

/** A game has only about 130 lanes, so they are linked up once, and a ball just follows a link. */
function linkLanes(scoring: Scoring): Lane {
  const known = new Map<number, Lane>();
  const laneOf = (ball: Ball): Lane => {
    const { frame, roll, standing, fresh } = ball;
    const key = 1000 * frame + 100 * roll + 2 * standing + Number(fresh);
    let lane = known.get(key);
    if (lane) return lane;
    const after: (Lane | null)[] = [];
    for (let pins = 0; pins <= standing; pins++) {
      const next = advance(ball, pins, scoring);
      after.push(next && laneOf(next));
    }
    known.set(key, (lane = { frame, roll, standing, fresh, after }));
    return lane;
  };
  return laneOf({ frame: 1, roll: 1, standing: PINS, fresh: true });
}

const firstLanes: Partial<Record<Scoring, Lane>> = {};

export function firstLane(scoring: Scoring): Lane {
  return (firstLanes[scoring] ??= linkLanes(scoring));
}

/** Calls `visit` for each ball thrown, and gives the lane that comes next. */
export function walk(
  { rolls, scoring }: Game,
  visit?: (lane: Lane, pins: number, index: number) => void,
): Lane | null {
  let lane: Lane | null = firstLane(scoring);
  for (let index = 0; lane && index < rolls.length; index++) {
    visit?.(lane, rolls[index], index);
    lane = lane.after[rolls[index]];
  }
  return lane;
}
