// Ways to a smaller game that fast-check would not find by halving numbers.
import { whenShrinking } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { FRAMES } from '../rules/lane.ts';
import type { FramePlan } from './plans.ts';

/** A switch for each frame, which only shrinking turns on. */
export function frameSwitches(): fc.Arbitrary<boolean[]> {
  return fc.tuple(...Array.from({ length: FRAMES }, whenShrinking));
}

const LAST_MARK = /(X|.\/)[^X/]*$/;

/** Turns the last strike or spare of each `chosen` frame into some pins and a miss. */
export function withFewerPins(
  plans: readonly FramePlan[],
  chosen: readonly boolean[],
): FramePlan[] {
  return plans.map((plan, frame) =>
    chosen[frame] ? { ...plan, shape: plan.shape.replace(LAST_MARK, 'n-') } : plan,
  );
}

/** The balls of a tenth frame as ordinary frames: `XXn` gives `X`, `X` and `n-`. */
function spread(tenth: FramePlan): FramePlan[] {
  return Array.from(tenth.shape.matchAll(/X|..?/g), ({ 0: marks, index }) => ({
    ...tenth,
    shape: marks.padEnd(2, '-'),
    balls: [...tenth.balls.slice(index), ...tenth.balls.slice(0, index)],
  }));
}

/** Dropping a frame moves the later ones up, so that what matters can reach the first frame. */
export function withoutFrames(
  plans: readonly FramePlan[],
  dropped: readonly boolean[],
): FramePlan[] {
  const kept = plans.filter((_, frame) => !dropped[frame]);
  if (kept.length === FRAMES || dropped[FRAMES - 1]) return kept;
  return [...kept.slice(0, -1), ...spread(plans[FRAMES - 1])];
}
