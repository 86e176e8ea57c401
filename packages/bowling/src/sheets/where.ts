// Keeps the rows that have the values that the caller asked for.
import { show } from '@lab/validate';
import { nameKey } from './bowlers.ts';
import { cellAt, withoutDecimals, type Cells } from './cells.ts';
import { hasRoleWord, labelOf, means } from './label.ts';
import { memo } from './maps.ts';
import type { Settings } from './options.ts';
import type { Plan, Unknown } from './plan.ts';
import { problem, skipped, type RowStep, type Step } from './read/step.ts';

type Steps = Iterable<readonly Step[]>;

const MOST_LISTED = 20;

export const valueKey = memo((cell) => nameKey(withoutDecimals(cell)));

export function listed(values: readonly string[]): string {
  const more = values.length > MOST_LISTED ? ` and ${values.length - MOST_LISTED} more` : '';
  return values.slice(0, MOST_LISTED).map(show).join(', ') + more;
}

const columnHeaded = (headings: Cells, heading: string): number =>
  headings.findIndex((other) => nameKey(other) === nameKey(heading));

export function missingColumn({ headings }: Plan, where: Settings['where']): Unknown | undefined {
  const missing = where.find(({ heading }) => columnHeaded(headings, heading) < 0);
  const all = listed(headings.filter(Boolean)) || 'not headed';
  const cause = `There is no column ${show(missing?.heading)} for \`where\`. The columns are ${all}.`;
  return missing && { cause, isMisread: true };
}

/** A season, a week or a team is often given once for many rows. Any other blank is a blank. */
const carriesDown = (heading: string): boolean =>
  means(labelOf(heading), 'period', 'team') ||
  (['season', 'division'] as const).some((role) => hasRoleWord(labelOf(heading), role));

/** Follows the rows of one sheet. */
export class Filter {
  private readonly where: Settings['where'];
  private readonly values: string[] = [];
  private columns: readonly number[] = [];
  private plan: Plan | undefined;

  constructor(where: Settings['where']) {
    this.where = where;
  }

  applyTo(step: RowStep): RowStep {
    const { plan, panel, owner, row } = step;
    if (plan !== this.plan)
      this.columns = this.where.map(({ heading }) => columnHeaded(plan.headings, heading));
    this.plan = plan;
    let isKept = true;
    for (const [at, column] of this.columns.entries()) {
      const { heading, value } = this.where[at];
      const isName = panel.names.columns.length === 1 && panel.names.columns[0] === column;
      const cell = isName ? (owner.name ?? '') : cellAt(row.cells, column);
      if (cell !== '' || !carriesDown(heading)) this.values[at] = cell;
      isKept &&= valueKey(this.values.at(at) ?? '') === valueKey(value);
    }
    return isKept ? step : { ...step, readings: [skipped(row.line, 'filtered')] };
  }
}

/** The same steps, and a problem after the last if the values are in no row of any sheet. */
export function refusingNone(sheets: readonly Steps[], where: Settings['where']): Steps[] {
  const others = new Set<string>();
  let isMet = false;
  return sheets.map((steps, at) => ({
    *[Symbol.iterator](): Generator<readonly Step[]> {
      for (const batch of steps) {
        for (const step of isMet ? [] : batch) {
          if (!('row' in step) || step.owner.skipReason) continue;
          const { plan, row, readings } = step;
          isMet ||= !readings.some((one) => one.kind === 'skipped' && one.reason === 'filtered');
          const cells = where.map(({ heading }) =>
            cellAt(row.cells, columnHeaded(plan.headings, heading)),
          );
          others.add(cells.join(', '));
        }
        yield batch;
      }
      if (isMet || others.size === 0 || at < sheets.length - 1) return;
      const wanted = where.map(({ heading, value }) => `${show(value)} under ${show(heading)}`);
      const message = `No row has ${wanted.join(' and ')}. The rows have ${listed([...others].filter(Boolean))}.`;
      yield [{ readings: [problem(null, { code: 'no-such-rows', message })] }];
    },
  }));
}
