import { MAX_GOAL } from '../rules/options.ts';
import type { Strategy } from '../rules/types.ts';
import { converge } from './converge.ts';
import { endingsOf } from './endings.ts';
import { FixedPlanner } from './fixed-planner.ts';
import { oddsBetween } from './odds.ts';
import { OptimalPlanner } from './optimal-planner.ts';
import { MAX_CONTEST_GOAL, requireStrategy, withOptions, type SolverOptions } from './options.ts';
import { pass } from './pass.ts';
import type { Rules } from './rules.ts';
import { newSeat, type Seat } from './seat.ts';
import { solutionAgainst, type Solution } from './solution.ts';

function optimalSeat(rules: Rules, holdsAreFinal: boolean): Seat {
  return newSeat(
    rules,
    Array.from({ length: rules.goal }, () => new OptimalPlanner(rules, holdsAreFinal)),
  );
}

function settle(rules: Rules, a: Seat, b: Seat, onProgress: (done: number) => void): void {
  converge(rules, a === b, (guess, onRow) => pass(rules, a, b, guess, onRow), onProgress);
}

/**
 * Works out optimal play by both sides, to within 1e-9, for goals up to 1000.
 * @throws `invalid-options`
 */
export function solve(options: SolverOptions = {}): Solution {
  return withOptions(options, MAX_GOAL, (rules, stage) => {
    const seat = optimalSeat(rules, true);
    settle(rules, seat, seat, stage(0, 1));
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
    const ofA = endingsOf(rules, a, stage(0, 0.35));
    const ofB = a === b ? ofA : endingsOf(rules, b, stage(0.35, 0.7));
    return oddsBetween(rules, ofA, ofB, stage(0.7, 1));
  });
}

/**
 * The strategy that beats `strategy` most often, for goals up to 250.
 * @throws `invalid-options`, `invalid-strategy` or `no-convergence`.
 */
export function bestResponse(strategy: Strategy, options: SolverOptions = {}): Strategy {
  requireStrategy('The strategy', strategy);
  return withOptions(options, MAX_CONTEST_GOAL, (rules, stage) => {
    const endings = endingsOf(rules, strategy, stage(0, 0.2));
    const rival = newSeat(
      rules,
      Array.from(
        { length: rules.goal },
        (_, opponent) => new FixedPlanner(endings, opponent * rules.goal),
      ),
    );
    settle(rules, optimalSeat(rules, false), rival, stage(0.2, 1));
    return solutionAgainst(rival, rules).strategy;
  });
}
