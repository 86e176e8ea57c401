// Notices where a league's rows are of several seasons or divisions, which must not be merged.
import { show } from '@lab/validate';
import { cellAt } from './cells.ts';
import { hasRoleWord, labelOf, means, type Label } from './label.ts';
import { obtain } from './maps.ts';
import type { Panel } from './plan.ts';
import type { RowStep, Step } from './read/step.ts';
import type { Steps } from './steps.ts';
import type { Sheet } from './types.ts';
import { listed, valueKey } from './where.ts';

const KINDS = ['season', 'division', 'year'] as const;

type Origin = Pick<Sheet, 'file' | 'sheet'>;
type Choices = { heading: string; values: string[] }[];
type Refusal = Origin & { line: null; code: 'several-seasons'; message: string; choices: Choices };

interface Tally {
  readonly kind: (typeof KINDS)[number];
  readonly heading: string;
  readonly origin: Origin;
  /** Each value as it was first spelled. */
  readonly values: Map<string, string>;
  /** A season may cross New Year, so years tell seasons apart only if a week comes in two. */
  readonly years: Map<string, string>;
  isTelling: boolean;
}

function kindOf(heading: string): Tally['kind'] | undefined {
  const label = labelOf(heading);
  const fits = (word: Label): boolean =>
    means(word, 'name', 'id') || KINDS.some((kind) => hasRoleWord(word, kind));
  // `League Night` and `Season Rank` are something else.
  const isPlain = label.template.split(' ').map(labelOf).every(fits);
  return isPlain ? KINDS.find((kind) => hasRoleWord(label, kind)) : undefined;
}

export class Seasons {
  private readonly tallies = new Map<string, Tally>();
  private readonly columns = new Map<Panel, { column: number; tally: Tally; value: string }[]>();

  /** Passes a sheet's steps on. */
  *watch(steps: Steps, origin: Origin): Generator<readonly Step[]> {
    for (const batch of steps) {
      for (const step of batch) if ('row' in step) this.add(step, origin);
      yield batch;
    }
  }

  refusal(): Refusal | undefined {
    const mixed = [...this.tallies.values()].filter((one) => one.isTelling && one.values.size > 1);
    if (mixed.length === 0) return undefined;
    const found = mixed.map(
      ({ heading, values }) => `${show(heading)} has ${listed([...values.values()])}`,
    );
    const [{ heading, values, origin }] = mixed;
    const example = show(`${heading}=${[...values.values()].at(-1)}`);
    const message = `Seasons and divisions are not merged, and ${found.join('; ')}. Keep one with \`where\`, such as ${example}.`;
    const choices = mixed.map((one) => ({
      heading: one.heading,
      values: [...one.values.values()],
    }));
    return { ...origin, line: null, code: 'several-seasons', message, choices };
  }

  private add({ plan, panel, row, readings }: RowStep, origin: Origin): void {
    const roles = panel.roles && !('cause' in panel.roles) ? panel.roles : {};
    const columns = obtain(this.columns, panel, () =>
      plan.headings.flatMap((heading, column) => {
        const kind = Object.values(roles).includes(column) ? undefined : kindOf(heading);
        if (!kind) return [];
        const tally = obtain(this.tallies, valueKey(heading), () => {
          return {
            kind,
            heading,
            origin,
            values: new Map(),
            years: new Map(),
            isTelling: kind !== 'year',
          };
        });
        return [{ column, tally, value: '' }];
      }),
    );
    for (const one of columns) {
      const { tally, column } = one;
      const value = (one.value = cellAt(row.cells, column) || one.value);
      if (value === '' || !readings.some(({ kind }) => kind === 'game')) continue;
      obtain(tally.values, valueKey(value), () => value);
      const week = cellAt(row.cells, roles.week);
      if (tally.kind === 'year' && (week !== '' || roles.week === undefined))
        tally.isTelling ||= obtain(tally.years, week, () => value) !== value;
    }
  }
}
