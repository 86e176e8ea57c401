import type { Rules } from './rules.ts';
import type { Planner } from './seat.ts';

/**
 * Always chooses the better of rolling and holding.
 *
 * Within a turn only the total matters: score plus turn total. Against one opposing score, the
 * chance of winning from a total is
 *
 *     worth(total) = 1                                   at the goal or past it
 *                  = the larger of hold(total) and roll(total)   below it, where
 *     hold(total)  = 1 − the opponent's chance against a score of `total`
 *     roll(total)  = fallback + Σ chance(points) × worth(total + points)
 *
 * The player's own score appears only in the fallback: the chance of rolling a 1 and winning all the
 * same. Once the choices are fixed, each worth is therefore a line, `base + rolls × fallback`, where
 * `rolls` is how many more rolls to expect. A hold or a win has none.
 *
 * The lines come from the goal downward. The next score has another fallback but the same lines,
 * unless a choice flips. So they are kept, along with how far the fallback can move before one does
 * (the leeway), and only the lines below a flip are mended.
 */
export class OptimalPlanner implements Planner {
  base = NaN;
  rolls = NaN;
  leeway = NaN;
  private readonly rules: Rules;
  private readonly holdsAreFinal: boolean;
  /** Each total's line. */
  private readonly bases: Float64Array;
  private readonly rollCounts: Float64Array;
  private score = -1;
  private fallback = NaN;
  /** Every total above this is a hold, from this score and from all lower ones. */
  private highestRoll = 0;
  /** Every total between the score and this is a roll. */
  private lowestHold = 0;

  /**
   * @param holdsAreFinal - Whether a total that is held from one score is held from all lower ones.
   * That is so against optimal play, where a lower score never falls back on better chances.
   */
  constructor(rules: Rules, holdsAreFinal: boolean) {
    this.rules = rules;
    this.holdsAreFinal = holdsAreFinal;
    this.bases = new Float64Array(rules.goal + rules.most).fill(1);
    this.rollCounts = new Float64Array(rules.goal + rules.most);
  }

  plan(score: number, fallback: number, rivalChances: Float64Array): void {
    const leewayLeft = this.leeway - Math.abs(this.fallback - fallback);
    const isNextScore = score === this.score - 1;
    if (score === this.rules.goal - 1) this.highestRoll = score;
    this.score = score;
    this.fallback = fallback;
    if (isNextScore && this.holdsAreFinal) {
      while (this.highestRoll > score && this.rollCounts[this.highestRoll] === 0)
        this.highestRoll--;
      // With leeway left no choice can have changed, and only the last score's own total is new.
      this.leeway = leewayLeft > 0 ? leewayLeft : 1;
      this.chooseDownFrom(leewayLeft > 0 ? score + 1 : this.highestRoll, false, rivalChances);
    } else {
      this.leeway = 1;
      this.lowestHold = this.highestRoll + 1;
      this.chooseDownFrom(this.highestRoll, true, rivalChances);
    }
    // A turn starts with a roll, so at the score itself there is no choice.
    this.lineForRolling(score);
    this.base = this.bases[score];
    this.rolls = this.rollCounts[score];
  }

  /** Chooses at each total from `top` down: `afresh` at all of them, or else at the rolls only. */
  private chooseDownFrom(top: number, afresh: boolean, rivalChances: Float64Array): void {
    const { bases, rollCounts, score, fallback } = this;
    let { leeway } = this;
    let mustRedraw = afresh;
    for (let total = top; total > score; total--) {
      if (rollCounts[total] === 0 && !afresh) continue;
      if (mustRedraw) this.lineForRolling(total);
      const hold = 1 - rivalChances[total];
      const gainByRolling = bases[total] + rollCounts[total] * fallback - hold;
      // The choice flips when the fallback has moved by the gain over the line's slope.
      if (Math.abs(gainByRolling) < leeway * rollCounts[total])
        leeway = Math.abs(gainByRolling) / rollCounts[total];
      if (gainByRolling > 0) continue;
      // A hold further down would block the shortcut of `switchToHold`.
      mustRedraw ||= total > this.lowestHold;
      this.switchToHold(total, hold, mustRedraw ? 1 : total - score);
    }
    this.leeway = leeway;
  }

  /**
   * Makes `total` a hold, and mends `span` lines from there down. With no other hold on the way,
   * the change reaches a lower total exactly as often as rolling on from it hits this one.
   */
  private switchToHold(total: number, hold: number, span: number): void {
    const { bases, rollCounts } = this;
    const { hits } = this.rules;
    const baseChange = hold - bases[total];
    const rollsChange = -rollCounts[total];
    for (let distance = 0; distance < span; distance++) {
      bases[total - distance] += hits[distance] * baseChange;
      rollCounts[total - distance] += hits[distance] * rollsChange;
    }
    this.lowestHold = Math.min(this.lowestHold, total);
  }

  /** Draws the line of rolling at a total, from the lines of the totals that a roll can reach. */
  private lineForRolling(total: number): void {
    const { bases, rollCounts } = this;
    const { least, adds } = this.rules;
    let base = 0;
    let rolls = 1;
    for (let extra = 0; extra < adds.length; extra++) {
      base += adds[extra] * bases[total + least + extra];
      rolls += adds[extra] * rollCounts[total + least + extra];
    }
    bases[total] = base;
    rollCounts[total] = rolls;
  }
}
