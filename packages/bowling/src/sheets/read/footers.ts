import { PERFECT } from '../../stats.ts';

/** Below this, the numbers under a subtotal are points won. */
const MOST_POINTS = 30;

/** The sums, column by column, of some rows. */
class Sums {
  rows = 0;
  private pins: number[] = [];

  add(values: readonly number[]): void {
    for (let at = 0; at < values.length; at++) this.pins[at] = (this.pins[at] ?? 0) + values[at];
    this.rows++;
  }

  clear(): void {
    this.rows = 0;
    this.pins = [];
  }

  /** Whether these sums and `values` come to `total`. */
  leadTo(values: readonly number[], total: readonly number[]): boolean {
    return values.every((value, at) => this.pins[at] + value === total[at]);
  }

  /** Whether `values` are these sums. Totals too high for games may also have a handicap added. */
  match(values: readonly number[]): boolean {
    const { pins } = this;
    if (this.rows < 2 || values[0] < pins[0] || values.length !== pins.length) return false;
    const added =
      values.length > 1 && values.every((value) => value > PERFECT) ? values[0] - pins[0] : 0;
    return (
      values.every((value, at) => value === pins[at] + added) && values.some((value) => value > 0)
    );
  }
}

/** Knows a row that sums those above it, whatever its label. */
export class Footers {
  /** The bowlers' rows, and all rows with the vacant and the handicap: of this team, and of all. */
  private readonly team = new Sums();
  private readonly teamAndExtras = new Sums();
  private readonly all = new Sums();
  private readonly allAndExtras = new Sums();
  /** From the last subtotal on, for a total that adds the handicap to it. */
  private readonly sinceSubtotal = new Sums();
  private readonly every = [
    this.team,
    this.teamAndExtras,
    this.all,
    this.allAndExtras,
    this.sinceSubtotal,
  ];
  private isUnderSubtotal = false;

  /** What kind of footer a row's numbers make it, if any. `below` gives those of the next row. */
  kindOf(
    values: readonly number[],
    below: () => readonly number[],
  ): 'subtotal' | 'handicap' | 'points' | undefined {
    for (const sums of this.every) if (sums.match(values)) return 'subtotal';
    if (!this.isUnderSubtotal || values.length < 2 || values.every((value) => value === 0))
      return undefined;
    if (this.sinceSubtotal.leadTo(values, below())) return 'handicap';
    return values.every((value) => value < MOST_POINTS) ? 'points' : undefined;
  }

  addBowler(values: readonly number[]): void {
    if (this.isUnderSubtotal) this.startTeam();
    this.team.add(values);
    this.all.add(values);
    this.addExtra(values);
  }

  /** A row that may count toward the team's total, but is no bowler's. */
  addExtra(values: readonly number[]): void {
    this.teamAndExtras.add(values);
    if (this.isUnderSubtotal) this.sinceSubtotal.add(values);
    else this.allAndExtras.add(values);
  }

  addSubtotal(values: readonly number[]): void {
    this.startTeam();
    this.sinceSubtotal.add(values);
    this.isUnderSubtotal = true;
  }

  startTeam(): void {
    for (const sums of [this.team, this.teamAndExtras, this.sinceSubtotal]) sums.clear();
    this.isUnderSubtotal = false;
  }

  /** A team's first row may be a vacancy, straight under the last team's footers. */
  addAbsence(values: readonly number[]): void {
    if (this.isUnderSubtotal) this.startTeam();
    this.addExtra(values);
  }
}
