import { decide } from '../strategy.ts';
import type { Strategy } from '../types.ts';
import { rollForward, type Rules } from './rules.ts';
import type { Planner } from './seat.ts';

/**
 * Follows a given strategy against one opposing score. Its turns end the same way whatever the
 * chances are, so it is asked once, and one planner serves against every rival.
 */
class FixedPlanner implements Planner {
  base = NaN;
  rolls = NaN;
  readonly leeway = Infinity;
  /** By score: the chance of reaching the goal in this turn, and the rolls to expect. */
  private readonly wins: Float64Array;
  private readonly rollCounts: Float64Array;
  /** Every hold's total and its chance, in one list. A score's holds start at `holdsFrom[score]`. */
  private readonly totals: Uint16Array;
  private readonly likelihoods: Float64Array;
  private readonly holdsFrom: Uint32Array;

  /** Follows each turn forward, asking the strategy at every turn total that it can reach. */
  constructor(rules: Rules, strategy: Strategy, opponent: number) {
    const { variant, goal, most } = rules;
    const reach = new Float64Array(goal + most);
    const totals: number[] = [];
    const likelihoods: number[] = [];
    this.wins = new Float64Array(goal);
    this.rollCounts = new Float64Array(goal);
    this.holdsFrom = new Uint32Array(goal + 1);
    for (let score = 0; score < goal; score++) {
      const scores = [score, opponent];
      reach.fill(0)[score] = 1;
      for (let total = score; total < reach.length; total++) {
        const turnTotal = total - score;
        if (reach[total] === 0) continue;
        if (total >= goal) {
          this.wins[score] += reach[total];
        } else if (
          turnTotal > 0 &&
          decide(strategy, { variant, goal, scores, current: 0, turnTotal }) === 'hold'
        ) {
          totals.push(total);
          likelihoods.push(reach[total]);
        } else {
          this.rollCounts[score] += reach[total];
          rollForward(reach, total, rules);
        }
      }
      this.holdsFrom[score + 1] = totals.length;
    }
    this.totals = new Uint16Array(totals);
    this.likelihoods = new Float64Array(likelihoods);
  }

  plan(score: number, _: number, rivalChances: Float64Array): void {
    const { totals, likelihoods, holdsFrom } = this;
    let base = this.wins[score];
    for (let hold = holdsFrom[score], end = holdsFrom[score + 1]; hold < end; hold++) {
      base += likelihoods[hold] * (1 - rivalChances[totals[hold]]);
    }
    this.base = base;
    this.rolls = this.rollCounts[score];
  }
}

/** A strategy's planners, one for each opposing score. */
export function plannersFor(
  rules: Rules,
  strategy: Strategy,
  onProgress: (done: number) => void,
): Planner[] {
  return Array.from({ length: rules.goal }, (_, opponent) => {
    onProgress(opponent / rules.goal);
    return new FixedPlanner(rules, strategy, opponent);
  });
}
