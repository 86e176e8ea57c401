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
}

export const FIRST_BALL: Lane = { frame: 1, roll: 1, standing: PINS, fresh: true };

/** The lane after a legal ball, or `null` when that ball ends the game. */
export function advance(lane: Lane, pins: number, scoring: Scoring): Lane | null {
  const { frame, roll } = lane;
  const standing = lane.standing - pins;
  if (roll === 3) return null;
  if (lane.fresh && standing > 0) return { frame, roll: roll + 1, standing, fresh: false };
  if (frame < FRAMES) return { frame: frame + 1, roll: 1, standing: PINS, fresh: true };
  const earnedFillBall = standing === 0 && scoring === 'traditional';
  return earnedFillBall ? { frame, roll: roll + 1, standing: PINS, fresh: true } : null;
}

/** Calls `visit` for each ball thrown, and gives the lane that comes next. */
export function walk(
  { rolls, scoring }: Game,
  visit?: (lane: Lane, pins: number, index: number) => void,
): Lane | null {
  let lane: Lane | null = FIRST_BALL;
  for (let index = 0; lane && index < rolls.length; index++) {
    visit?.(lane, rolls[index], index);
    lane = advance(lane, rolls[index], scoring);
  }
  return lane;
}
