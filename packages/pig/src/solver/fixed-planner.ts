import { decide } from '../strategy.ts';
import type { Strategy } from '../types.ts';
import { rollForward, type Rules } from './rules.ts';
import type { Planner } from './seat.ts';

/** How a turn ends when no 1 is rolled. */
interface Endings {
  /** The chance of reaching the goal. */
  wins: number;
  rolls: number;
  /** The totals at which it holds, and the chance of each. */
  readonly totals: number[];
  readonly likelihoods: number[];
}

/** Follows a turn forward, asking the strategy once at every turn total that it can reach. */
function follow(
  strategy: Strategy,
  scores: [number, number],
  reach: Float64Array,
  rules: Rules,
): Endings {
  const { variant, goal } = rules;
  const [score] = scores;
  const endings: Endings = { wins: 0, rolls: 0, totals: [], likelihoods: [] };
  reach.fill(0)[score] = 1;
  for (let total = score; total < reach.length; total++) {
    const turnTotal = total - score;
    if (reach[total] === 0) continue;
    if (total >= goal) {
      endings.wins += reach[total];
    } else if (
      turnTotal > 0 &&
      decide(strategy, { variant, goal, scores, current: 0, turnTotal }) === 'hold'
    ) {
      endings.totals.push(total);
      endings.likelihoods.push(reach[total]);
    } else {
      endings.rolls += reach[total];
      rollForward(reach, total, rules);
    }
  }
  return endings;
}

/** Follows a given strategy, whose turns end the same way whatever the chances are. */
export class FixedPlanner implements Planner {
  base = NaN;
  rolls = NaN;
  readonly leeway = Infinity;
  private readonly endings: Endings[];

  constructor(rules: Rules, strategy: Strategy, opponent: number) {
    const reach = new Float64Array(rules.goal + rules.most);
    this.endings = Array.from({ length: rules.goal }, (_, score) =>
      follow(strategy, [score, opponent], reach, rules),
    );
  }

  plan(score: number, _: number, theirs: Float64Array): void {
    const { wins, rolls, totals, likelihoods } = this.endings[score];
    let base = wins;
    for (let hold = 0; hold < totals.length; hold++)
      base += likelihoods[hold] * (1 - theirs[totals[hold]]);
    this.base = base;
    this.rolls = rolls;
  }
}
