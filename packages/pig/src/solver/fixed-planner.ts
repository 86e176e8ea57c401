import { baseOf, type Endings } from './endings.ts';
import type { Planner } from './seat.ts';

/** Follows a given strategy against one opposing score, whatever the chances are. */
export class FixedPlanner implements Planner {
  base = NaN;
  rolls = NaN;
  readonly leeway = Infinity;
  private readonly endings: Endings;
  private readonly firstTurn: number;

  /** @param firstTurn - Where the turns against this opposing score start in `endings`. */
  constructor(endings: Endings, firstTurn: number) {
    this.endings = endings;
    this.firstTurn = firstTurn;
  }

  plan(score: number, _: number, rivalChances: Float64Array): void {
    this.base = baseOf(this.endings, this.firstTurn + score, rivalChances, 0);
    this.rolls = this.endings.rolls[this.firstTurn + score];
  }
}
