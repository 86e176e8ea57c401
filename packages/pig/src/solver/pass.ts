// One pass over the scores. A hold leads to a higher score, and a bust to the same scores with the
// other player to move. So if the chances after a wipe-out are taken as given, the scores can be
// solved from the top down, two turns at a time: A's at (i, j) together with B's at (j, i).
import { fail } from '../errors.ts';
import type { Rules } from './rules.ts';
import type { Seat } from './seat.ts';

/** Rounding alone can move a fallback this far, and flip a choice between equals for ever. */
const ROUNDING = 1e-14;
const MAX_STEPS = 200;

/** A chance will move in this pass much as the three next to it, at higher scores, have moved. */
function estimate({ chances, moves }: Seat, score: number, opponent: number): number {
  const above = moves[score + 1];
  return (
    chances[score][opponent] + moves[score][opponent + 1] + above[opponent] - above[opponent + 1]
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
  i: number,
  j: number,
  guess: Float64Array,
): void {
  const planA = a.planners[j];
  const planB = b.planners[i];
  const rowA = a.chances[i];
  const rowB = b.chances[j];
  const wipedA = wipeOut * (1 - guess[guess.length - goal + j]);
  const wipedB = wipeOut * (1 - guess[i]);
  let chanceA = estimate(a, i, j);
  let chanceB = estimate(b, j, i);
  for (let step = 0; step < MAX_STEPS; step++) {
    planA.plan(i, wipedA + bust * (1 - chanceB), rowB);
    if (planB !== planA) planB.plan(j, wipedB + bust * (1 - chanceA), rowA);
    // Each chance is a most that it could be, less the chance of busting times the other's chance.
    const bustsA = planA.rolls * bust;
    const bustsB = planB.rolls * bust;
    const mostA = planA.base + planA.rolls * wipedA + bustsA;
    const mostB = planB.base + planB.rolls * wipedB + bustsB;
    const nextA = (mostA - bustsA * mostB) / (1 - bustsA * bustsB);
    const nextB = mostB - bustsB * nextA;
    const excess = Math.max(
      bust * Math.abs(nextB - chanceB) - planA.leeway,
      bust * Math.abs(nextA - chanceA) - planB.leeway,
    );
    chanceA = nextA;
    chanceB = nextB;
    if (excess > ROUNDING) continue;
    a.moves[i][j] = chanceA - rowA[j];
    b.moves[j][i] = chanceB - rowB[i];
    rowA[j] = chanceA;
    rowB[i] = chanceB;
    return;
  }
  fail(
    'no-convergence',
    `The chances at scores ${i} to ${j} did not settle in ${MAX_STEPS} steps.`,
  );
}

/**
 * Fills in both seats' chances, and gives what those against a score of 0 came to.
 * @param guess - Each score's chance against 0: A's, and then B's unless A plays both sides.
 */
export function pass(
  rules: Rules,
  a: Seat,
  b: Seat,
  guess: Float64Array,
  onProgress?: (done: number) => void,
): Float64Array {
  const { goal } = rules;
  for (let i = goal - 1; i >= 0; i--) {
    // With one seat on both sides, half of the pairs are the other half.
    const lowest = a === b ? i : 0;
    for (let j = goal - 1; j >= lowest; j--) solvePair(rules, a, b, i, j, guess);
    onProgress?.(1 - i / goal);
  }
  return guess.map((_, index) => (index < goal ? a : b).chances[index % goal][0]);
}
