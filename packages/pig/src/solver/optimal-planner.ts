import type { Rules } from './rules.ts';
import type { Planner } from './seat.ts';

/**
 * Always chooses the better of rolling and holding.
 *
 * All that matters within a turn is the total: score plus turn total. Each total's worth is a line
 * in the fallback, and stays the same line from one score to the next until a choice above it
 * changes. So the lines are kept, and only mended from there down.
 */
export class OptimalPlanner implements Planner {
  base = NaN;
  rolls = NaN;
  leeway = NaN;
  private readonly rules: Rules;
  private readonly holdsAreFinal: boolean;
  /** Each total's line. A hold or a win has no slope. */
  private readonly bases: Float64Array;
  private readonly slopes: Float64Array;
  private score = -1;
  private fallback = NaN;
  /** Every total above this is a hold, from this score and from all lower ones. */
  private ceiling = 0;
  /** Every total between the score and this is a roll. */
  private firstHold = 0;

  /**
   * @param holdsAreFinal - Whether a total that is held from one score is held from all lower ones.
   * That is so against optimal play, where a lower score never falls back on better chances.
   */
  constructor(rules: Rules, holdsAreFinal: boolean) {
    this.rules = rules;
    this.holdsAreFinal = holdsAreFinal;
    this.bases = new Float64Array(rules.goal + rules.most).fill(1);
    this.slopes = new Float64Array(rules.goal + rules.most);
  }

  plan(score: number, fallback: number, theirs: Float64Array): void {
    const leewayLeft = this.leeway - Math.abs(this.fallback - fallback);
    const isNextScore = score === this.score - 1;
    if (score === this.rules.goal - 1) this.ceiling = score;
    this.score = score;
    this.fallback = fallback;
    if (isNextScore && this.holdsAreFinal) {
      while (this.ceiling > score && this.slopes[this.ceiling] === 0) this.ceiling--;
      // With leeway left no choice can have changed, and only the last score's own total is new.
      this.leeway = leewayLeft > 0 ? leewayLeft : 1;
      this.choose(leewayLeft > 0 ? score + 1 : this.ceiling, false, theirs);
    } else {
      this.leeway = 1;
      this.firstHold = this.ceiling + 1;
      this.choose(this.ceiling, true, theirs);
    }
    // A turn starts with a roll, so at the score itself there is no choice.
    this.drawRoll(score);
    this.base = this.bases[score];
    this.rolls = this.slopes[score];
  }

  /** Chooses at each total from `top` down: `afresh` at all of them, or else at the rolls only. */
  private choose(top: number, afresh: boolean, theirs: Float64Array): void {
    const { bases, slopes, score, fallback } = this;
    let { leeway } = this;
    let stale = afresh;
    for (let total = top; total > score; total--) {
      if (slopes[total] === 0 && !afresh) continue;
      if (stale) this.drawRoll(total);
      const hold = 1 - theirs[total];
      const gain = bases[total] + slopes[total] * fallback - hold;
      if (Math.abs(gain) < leeway * slopes[total]) leeway = Math.abs(gain) / slopes[total];
      if (gain > 0) continue;
      stale ||= total > this.firstHold;
      this.holdAt(total, hold, stale ? 1 : total - score);
    }
    this.leeway = leeway;
  }

  /**
   * Makes `total` a hold, and mends `span` lines from there down. With no other hold on the way,
   * the change reaches a lower total exactly as often as rolling on from it hits this one.
   */
  private holdAt(total: number, hold: number, span: number): void {
    const { bases, slopes } = this;
    const { hits } = this.rules;
    const baseChange = hold - bases[total];
    const slopeChange = -slopes[total];
    for (let distance = 0; distance < span; distance++) {
      bases[total - distance] += hits[distance] * baseChange;
      slopes[total - distance] += hits[distance] * slopeChange;
    }
    this.firstHold = Math.min(this.firstHold, total);
  }

  /** Draws the line of rolling at a total, from the lines of the totals that a roll can reach. */
  private drawRoll(total: number): void {
    const { bases, slopes } = this;
    const { least, adds } = this.rules;
    let base = 0;
    let slope = 1;
    for (let extra = 0; extra < adds.length; extra++) {
      base += adds[extra] * bases[total + least + extra];
      slope += adds[extra] * slopes[total + least + extra];
    }
    bases[total] = base;
    slopes[total] = slope;
  }
}
