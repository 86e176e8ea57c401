import { fail } from '../errors.ts';
import { MAX_GOAL, readRules } from '../options.ts';
import type { Strategy, Variant } from '../types.ts';
import { readRecord, reject, show } from '../validate.ts';
import { converge } from './converge.ts';
import { FixedPlanner } from './fixed-planner.ts';
import { OptimalPlanner } from './optimal-planner.ts';
import { rulesOf, type Rules } from './rules.ts';
import { newSeat, type Seat } from './seat.ts';
import { asProbability, solutionAgainst, type Solution } from './solution.ts';

export type { Advice, Solution } from './solution.ts';

/** Which game to solve. There are always two players. */
export interface SolverOptions {
  /** `two-dice` by default. */
  readonly variant?: Variant | undefined;
  /** 100 by default. */
  readonly goal?: number | undefined;
  /** Hears how much of the work is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** A strategy is asked about up to goal³ / 2 positions, which sets this limit. */
const MAX_CONTEST_GOAL = 250;

/** Gives the reporter for a stage that covers one stretch of the whole work. */
type Stage = (from: number, to: number) => (done: number) => void;

function withOptions<T>(
  options: unknown,
  maxGoal: number,
  work: (rules: Rules, stage: Stage) => T,
): T {
  const fields = readRecord('options', options, ['variant', 'goal', 'onProgress']);
  const { variant, goal } = readRules(fields, maxGoal);
  const { onProgress } = fields as SolverOptions;
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject('onProgress', onProgress, 'a function');
  let reported = -1;
  const report = (done: number): void => {
    if (done > reported) onProgress?.((reported = done));
  };
  report(0);
  const result = work(rulesOf(variant, goal), (from, to) => (done): void => {
    report(from + (to - from) * done);
  });
  report(1);
  return result;
}

function seatFor(rules: Rules, strategy: Strategy, onProgress: (done: number) => void): Seat {
  return newSeat(rules, (opponent) => {
    onProgress(opponent / rules.goal);
    return new FixedPlanner(rules, strategy, opponent);
  });
}

function requireStrategy(name: string, strategy: unknown): void {
  if (typeof strategy === 'function') return;
  fail('invalid-strategy', `${name} must be a function, not ${show(strategy)}.`);
}

/**
 * Works out optimal play by both sides, to within 1e-9, for goals up to 1000.
 * @throws `invalid-options`
 */
export function solve(options: SolverOptions = {}): Solution {
  return withOptions(options, MAX_GOAL, (rules, stage) => {
    const seat = newSeat(rules, () => new OptimalPlanner(rules, true));
    converge(rules, seat, seat, stage(0, 1));
    return solutionAgainst(seat, rules);
  });
}

/**
 * The chance that strategy `a` beats `b`, moving `first` and moving `second`, to within 1e-9, for
 * goals up to 250. A strategy must be deterministic, and is shown each game as its player 0.
 * @throws `invalid-options`, `invalid-strategy` or `no-convergence`.
 */
export function matchup(
  a: Strategy,
  b: Strategy,
  options: SolverOptions = {},
): { readonly first: number; readonly second: number } {
  requireStrategy('The first strategy', a);
  requireStrategy('The second strategy', b);
  return withOptions(options, MAX_CONTEST_GOAL, (rules, stage) => {
    const seatA = seatFor(rules, a, stage(0, 0.35));
    const seatB = seatFor(rules, b, stage(0.35, 0.7));
    converge(rules, seatA, seatB, stage(0.7, 1));
    return {
      first: asProbability(seatA.chances[0][0]),
      second: asProbability(1 - seatB.chances[0][0]),
    };
  });
}

/**
 * The strategy that beats `strategy` most often, for goals up to 250.
 * @throws `invalid-options`, `invalid-strategy` or `no-convergence`.
 */
export function bestResponse(strategy: Strategy, options: SolverOptions = {}): Strategy {
  requireStrategy('The strategy', strategy);
  return withOptions(options, MAX_CONTEST_GOAL, (rules, stage) => {
    const rival = seatFor(rules, strategy, stage(0, 0.2));
    converge(
      rules,
      newSeat(rules, () => new OptimalPlanner(rules, false)),
      rival,
      stage(0.2, 1),
    );
    return solutionAgainst(rival, rules).strategy;
  });
}
