// One pass over the scores. A hold leads to a higher score, and a bust to the same scores with the
// other player to move. So if the chances after a wipe-out are taken as given, the scores can be
// solved from the top down, two turns at a time: A's and B's at the same pair of scores.
//
// A plan makes a turn's chance a line in its fallback (see `Planner`), and A's fallback is
//
//     fallbackA = afterWipeOutA + bust × (1 − chanceB)
//
// Putting that into `chanceA = base + rolls × fallbackA`, and likewise for B, gives
//
//     chanceA = ceilingA − bustsA × chanceB        busts   = rolls × bust
//     chanceB = ceilingB − bustsB × chanceA        ceiling = base + rolls × afterWipeOut + busts
//
// which are two equations in two unknowns. `busts` is the chance that the turn ends in a bust, and
// `ceiling` is what the chance would be if the other player could never win after one.
import { fail } from '../rules/errors.ts';
import type { Rules } from './rules.ts';
import type { Seat } from './seat.ts';

/** Rounding alone can move a fallback this far, and flip a choice between equals for ever. */
const ROUNDING = 1e-14;
const MAX_STEPS = 200;

/** A chance will shift in this pass much as the three next to it, at higher scores, have. */
function estimate({ chances, shifts }: Seat, score: number, opponent: number): number {
  const above = shifts[score + 1];
  return (
    chances[score][opponent] + shifts[score][opponent + 1] + above[opponent] - above[opponent + 1]
  );
}

/**
 * Newton's method: plan both turns for an estimate of their chances, find where the two lines
 * cross, and stop when that is within both plans' leeway. The first estimate nearly always is.
 */
function solvePair(
  { goal, bust, wipeOut }: Rules,
  a: Seat,
  b: Seat,
  scoreA: number,
  scoreB: number,
  againstZero: Float64Array,
): void {
  const planA = a.planners[scoreB];
  const planB = b.planners[scoreA];
  const chancesA = a.chances[scoreA];
  const chancesB = b.chances[scoreB];
  const afterWipeOutA = wipeOut * (1 - againstZero[againstZero.length - goal + scoreB]);
  const afterWipeOutB = wipeOut * (1 - againstZero[scoreA]);
  let chanceA = estimate(a, scoreA, scoreB);
  let chanceB = estimate(b, scoreB, scoreA);
  for (let step = 0; step < MAX_STEPS; step++) {
    planA.plan(scoreA, afterWipeOutA + bust * (1 - chanceB), chancesB);
    if (planB !== planA) planB.plan(scoreB, afterWipeOutB + bust * (1 - chanceA), chancesA);
    const bustsA = planA.rolls * bust;
    const bustsB = planB.rolls * bust;
    const ceilingA = planA.base + planA.rolls * afterWipeOutA + bustsA;
    const ceilingB = planB.base + planB.rolls * afterWipeOutB + bustsB;
    const crossingA = (ceilingA - bustsA * ceilingB) / (1 - bustsA * bustsB);
    const crossingB = ceilingB - bustsB * crossingA;
    const pastLeeway = Math.max(
      bust * Math.abs(crossingB - chanceB) - planA.leeway,
      bust * Math.abs(crossingA - chanceA) - planB.leeway,
    );
    chanceA = crossingA;
    chanceB = crossingB;
    if (pastLeeway > ROUNDING) continue;
    a.shifts[scoreA][scoreB] = chanceA - chancesA[scoreB];
    b.shifts[scoreB][scoreA] = chanceB - chancesB[scoreA];
    chancesA[scoreB] = chanceA;
    chancesB[scoreA] = chanceB;
    return;
  }
  fail(
    'no-convergence',
    `The chances at scores ${scoreA} to ${scoreB} did not settle in ${MAX_STEPS} steps.`,
  );
}

/**
 * Fills in both seats' chances, and gives what those against a score of 0 came to.
 * @param againstZero - A guess at each score's chance against 0: A's, and then B's unless A plays both sides.
 */
export function pass(
  rules: Rules,
  a: Seat,
  b: Seat,
  againstZero: Float64Array,
  onProgress?: (done: number) => void,
): Float64Array {
  const { goal } = rules;
  for (let scoreA = goal - 1; scoreA >= 0; scoreA--) {
    // With one seat on both sides, half of the pairs are the other half.
    const lowest = a === b ? scoreA : 0;
    for (let scoreB = goal - 1; scoreB >= lowest; scoreB--)
      solvePair(rules, a, b, scoreA, scoreB, againstZero);
    onProgress?.(1 - scoreA / goal);
  }
  return againstZero.map((_, index) => (index < goal ? a : b).chances[index % goal][0]);
}
