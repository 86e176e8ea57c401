import { gameAt } from '../rules/game.ts';
import { decide } from '../rules/strategy.ts';
import type { Strategy } from '../rules/types.ts';
import { rollForward, type Rules } from './rules.ts';

/**
 * How a strategy's turns end when no 1 is rolled. That is the same against any rival, so it is asked
 * once. The turn from a score against an opposing score is at `opponent * goal + score`.
 */
export interface Endings {
  /** By turn: the chance that it ends in a hold or a win, and the rolls to expect. */
  readonly survives: Float64Array;
  readonly rolls: Float64Array;
  /** Every hold's total and its chance, in one list. A turn's holds start at `holdsFrom[turn]`. */
  readonly holdsFrom: Uint32Array;
  readonly totals: Uint8Array;
  readonly likelihoods: Float64Array;
}

/** Follows each turn forward, asking the strategy at every turn total that it can reach. */
export function endingsOf(
  rules: Rules,
  strategy: Strategy,
  onProgress: (done: number) => void,
): Endings {
  const { goal, most } = rules;
  const [survives, rolls] = [new Float64Array(goal * goal), new Float64Array(goal * goal)];
  const holdsFrom = new Uint32Array(goal * goal + 1);
  const totals: number[] = [];
  const likelihoods: number[] = [];
  const reach = new Float64Array(goal + most);
  for (let turn = 0; turn < goal * goal; turn++) {
    const score = turn % goal;
    const scores = [score, (turn - score) / goal];
    if (score === 0) onProgress(scores[1] / goal);
    reach.fill(0)[score] = 1;
    for (let total = score; total < reach.length; total++) {
      const turnTotal = total - score;
      if (reach[total] === 0) continue;
      if (total >= goal) {
        survives[turn] += reach[total];
      } else if (
        turnTotal > 0 &&
        decide(strategy, gameAt(rules, scores, 0, turnTotal)) === 'hold'
      ) {
        survives[turn] += reach[total];
        totals.push(total);
        likelihoods.push(reach[total]);
      } else {
        rolls[turn] += reach[total];
        rollForward(reach, total, rules);
      }
    }
    holdsFrom[turn + 1] = totals.length;
  }
  return {
    survives,
    rolls,
    holdsFrom,
    totals: new Uint8Array(totals),
    likelihoods: new Float64Array(likelihoods),
  };
}

/**
 * The chance of winning by way of a hold or of the goal in one turn: the `base` of its line.
 * @param row - Where the rival's chances from their present score start in `rivalChances`.
 */
export function baseOf(
  { survives, holdsFrom, totals, likelihoods }: Endings,
  turn: number,
  rivalChances: Float64Array,
  row: number,
): number {
  let base = survives[turn];
  for (let hold = holdsFrom[turn], end = holdsFrom[turn + 1]; hold < end; hold++) {
    base -= likelihoods[hold] * rivalChances[row + totals[hold]];
  }
  return base;
}
