// What only a look through all the sheets can tell. Each look is taken once, and only on need.
import { nameKey } from './bowlers.ts';
import { memo, obtain } from './maps.ts';
import type { Settings } from './options.ts';
import { EVIDENCE } from './plan.ts';
import type { RowStep, Step } from './read/step.ts';
import { Finder, type Found } from './recognise/finder.ts';
import { Repeats } from './repeats.ts';
import { Rows } from './rows.ts';
import type { Sheet } from './types.ts';

/** Tables are looked for this far down each sheet. Those that have been read are known as well. */
const ROWS_AHEAD = 1000;

const keyOf = memo(nameKey);

/** Whether a row's games are all one score. One game does not say. */
function isFlat({ readings }: RowStep): boolean | undefined {
  const [first, second] = [readings.at(0), readings.at(1)];
  if (first?.kind !== 'game' || second?.kind !== 'game' || first.game) return undefined;
  return readings.every((one) => one.kind !== 'game' || one.total === first.total);
}

export class Survey {
  private readonly sheets: readonly Sheet[];
  private readonly settings: Settings;
  private readonly read: (sheet: Sheet) => Iterable<readonly Step[]>;
  /** The most evidence that a table of each file has. */
  private readonly best = new Map<string, number>();
  /** The headers of the tables with evidence. */
  private readonly headers = new Set<string | undefined>();
  private hasLooked = false;
  private readonly varied = new Set<string>();
  private placeholders: ReadonlySet<string> | undefined;
  private repeats: Repeats | undefined;

  /** @param read - Reads a sheet with no survey. */
  constructor(sheets: readonly Sheet[], settings: Settings, read: Survey['read']) {
    [this.sheets, this.settings, this.read] = [sheets, settings, read];
  }

  /** A table gives way to a surer one in its file, or in any file if its numbers are unlike games. */
  leavesOut(found: Found, file: string): boolean {
    const { evidence = EVIDENCE.some } = found.table;
    this.note(found, file);
    if (evidence === EVIDENCE.some) return false;
    if (!this.hasLooked) for (const sheet of this.sheets) this.lookThrough(sheet);
    this.hasLooked = true;
    if (found.key !== undefined && this.headers.has(found.key)) return false;
    const isAgainst = evidence === EVIDENCE.against && found.isHeader;
    const rivals = isAgainst ? [...this.best.values()] : [this.best.get(file) ?? 0];
    return rivals.some((other) => other > evidence);
  }

  /** Whether a row is that of a name which has one score for every game, in each of several rows. */
  isPlaceholder(step: RowStep): boolean {
    const { name } = step.owner;
    const flat = isFlat(step);
    if (name === null || flat === undefined || this.varied.has(name)) return false;
    if (!flat) this.varied.add(name);
    return flat && (this.placeholders ??= this.findPlaceholders()).has(keyOf(name));
  }

  /** Whether a row gives another's games again, as its title says. */
  isRepeat(step: RowStep): boolean {
    if (!step.listing) return false;
    return (this.repeats ??= new Repeats(this.rowSteps())).has(step);
  }

  private *rowSteps(): Generator<RowStep> {
    for (const sheet of this.sheets)
      for (const steps of this.read(sheet)) for (const step of steps) if ('row' in step) yield step;
  }

  private note({ table, key }: Found, file: string): void {
    if ('cause' in table || table.evidence === undefined) return;
    this.best.set(file, Math.max(this.best.get(file) ?? 0, table.evidence));
    if (table.evidence === EVIDENCE.some) this.headers.add(key);
  }

  private lookThrough(sheet: Sheet): void {
    const rows = new Rows(sheet.rows);
    const finder = new Finder(rows, this.settings);
    for (let row = rows.peek(), seen = 0; row && seen < ROWS_AHEAD; row = rows.peek(), seen++) {
      const found = finder.tableAt(row);
      if (found) this.note(found, sheet.file);
      rows.take();
    }
  }

  private findPlaceholders(): Set<string> {
    const names = new Map<string, { flat: number; varied: number }>();
    let lead = 0;
    for (const step of this.rowSteps()) {
      const flat = isFlat(step);
      if (step.owner.name === null || flat === undefined) continue;
      const rows = obtain(names, keyOf(step.owner.name), () => ({ flat: 0, varied: 0 }));
      rows[flat ? 'flat' : 'varied']++;
      lead += flat ? -1 : 1;
    }
    // Where most rows are flat, as in a made-up example, that marks nobody out.
    const marked = lead > 0 ? [...names].filter(([, { flat, varied }]) => flat > 1 && !varied) : [];
    return new Set(marked.map(([key]) => key));
  }
}
