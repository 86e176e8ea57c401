import { gameAt } from '../rules/game.ts';
import { MAX_GOAL } from '../rules/options.ts';
import { decide } from '../rules/strategy.ts';
import type { Strategy } from '../rules/types.ts';
import { requireStrategy, withOptions, type SolverOptions } from './options.ts';
import type { Rules } from './rules.ts';

function firstHold(strategy: Strategy, scores: number[], rules: Rules): number | null {
  const { goal, least } = rules;
  for (let turnTotal = least; scores[0] + turnTotal < goal; turnTotal++) {
    if (decide(strategy, gameAt(rules, scores, 0, turnTotal)) === 'hold') return turnTotal;
  }
  return null;
}

/**
 * The lowest turn total at which a strategy holds, by its own score and then the opponent's, for
 * goals up to 1000. `null` means that it rolls all the way to the goal.
 * @throws `invalid-options` or `invalid-strategy`.
 */
export function firstHolds(strategy: Strategy, options: SolverOptions = {}): (number | null)[][] {
  requireStrategy('The strategy', strategy);
  return withOptions(options, MAX_GOAL, (rules, stage) => {
    const scores = Array.from({ length: rules.goal }, (_, score) => score);
    return scores.map((score) => {
      stage(0, 1)(score / rules.goal);
      return scores.map((opponent) => firstHold(strategy, [score, opponent], rules));
    });
  });
}
