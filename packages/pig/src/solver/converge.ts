import { fail } from '../rules/errors.ts';
import { Accelerator } from './anderson.ts';
import type { Rules } from './rules.ts';

const MAX_PASSES = 300;

/**
 * The largest miss that still leaves every chance within 1e-9.
 *
 * When both sides play alike, an error in the guess helps each as much as it hurts, and every pass
 * nearly halves it, so the error is at most a few misses. Between different players an error can
 * hide behind a miss as much smaller as the game is unlikely to end before the next wipe-out. At
 * worst, as between two who never hold, that takes one turn that runs all the way to the goal.
 */
function toleranceFor({ goal, bust, wipeOut, least, most }: Rules, alike: boolean): number {
  if (alike) return 2e-10;
  const rollsToGoal = goal / ((least + most) / 2);
  return Math.min(1e-9 * (1 - bust - wipeOut) ** rollsToGoal, 1e-11) * 5;
}

/** From even chances at 0 to a sure win at the goal, rising faster as a wipe-out gets less likely. */
function firstGuess({ goal, wipeOut, least, most }: Rules, size: number): Float64Array {
  // One die has no wipe-outs, and any guess will do.
  const riskPerPoint = wipeOut / ((least + most) / 3) || 1 / goal;
  const lead = (score: number): number => Math.expm1(riskPerPoint * score);
  return Float64Array.from(
    { length: size },
    (_, index) => 0.5 + (0.5 * lead(index % goal)) / lead(goal),
  );
}

/** Takes a guess at each score's chance against 0, and gives what those came to. */
type Pass = (againstZero: Float64Array, onProgress?: (done: number) => void) => Float64Array;

/**
 * Repeats a pass until the guess about wipe-outs comes true.
 * @param alike - Whether one player has both seats.
 */
export function converge(
  rules: Rules,
  alike: boolean,
  pass: Pass,
  onProgress: (done: number) => void,
): void {
  let guess = firstGuess(rules, rules.goal * (alike ? 1 : 2));
  if (rules.wipeOut === 0) {
    pass(guess, onProgress);
    return;
  }
  const tolerance = toleranceFor(rules, alike);
  const accelerator = new Accelerator();
  for (let count = 0; count < MAX_PASSES; count++) {
    const result = pass(guess);
    const miss = result.map((chance, index) => chance - guess[index]);
    const worst = miss.reduce((max, value) => Math.max(max, Math.abs(value)), 0);
    if (worst <= tolerance) return;
    // Each pass gains about as many digits as the last.
    onProgress(Math.log(worst) / Math.log(tolerance));
    // A blend can overshoot, and from chances outside [0, 1] the passes may never come back.
    guess = accelerator.nextGuess(result, miss).map((chance) => Math.min(Math.max(chance, 0), 1));
  }
  fail('no-convergence', `The chances did not settle to 1e-9 in ${MAX_PASSES} passes.`);
}
