import { isIterable, isRecord, show } from '@lab/validate';
import { readEach, reject } from '../rules/errors.ts';
import type { Layout, Reading, SkipReason } from './types.ts';

type Table = Extract<Reading, { kind: 'table' }>;

/** Tables with one layout and the same first and last headings. The headings are the first one's. */
export interface TableSummary {
  readonly layout: Layout;
  readonly names: readonly string[];
  readonly games: readonly string[];
  /** How many rows were skipped in them, and why. */
  readonly skipped: number;
  readonly reasons: readonly SkipReason[];
  /** Each table's last word. `hasLine` says that it names a line of its tab. */
  readonly notices: readonly {
    readonly sheet: string | undefined;
    readonly message: string;
    readonly hasLine: boolean;
  }[];
}

/** How some sheets were read, short enough to tell a person. */
export interface ReadingSummary {
  readonly tables: readonly TableSummary[];
  /** Those whose rows had scores and were skipped, once for each reason. */
  readonly notCounted: readonly { readonly name: string; readonly reason: SkipReason }[];
  readonly emptyTabs: readonly string[];
  /** A sentence for each hidden tab, and for each table that shows no sign of holding games. */
  readonly leftOut: readonly string[];
}

class Tally {
  skipped = 0;
  readonly reasons = new Set<SkipReason>();
  /** By table, since a table's later notice includes its earlier one. */
  readonly notices = new Map<string, TableSummary['notices'][number]>();
}

function keyOf({ layout, names, games }: Table): string {
  const ends = (list: readonly string[]): unknown =>
    list.length > 2 ? [list[0], 'to', list.at(-1)] : list;
  return JSON.stringify([layout, games.length > 0 && [ends(names), ends(games)]]);
}

/**
 * Sums up how one file's tabs were read. Games and problems are passed over.
 * @throws `invalid-options` for what is no list of `{ sheet?, readings }`.
 */
export function summarizeReadings(
  tabs: readonly { readonly sheet?: string | undefined; readonly readings: Iterable<Reading> }[],
): ReadingSummary {
  readEach(
    'tabs',
    tabs,
    (tab) =>
      (isRecord(tab) && isIterable(tab.readings)) || reject('A tab', tab, '{ sheet?, readings }'),
  );
  const tables = new Map<string, [Table, Tally]>();
  const notCounted = new Map<string, ReadingSummary['notCounted'][number]>();
  const emptyTabs: string[] = [];
  const leftOut: string[] = [];
  // The titles above the first table are counted with it.
  let tally = new Tally();
  for (const { sheet, readings } of tabs) {
    for (const reading of readings) {
      if (!isRecord(reading)) reject('A reading', reading, 'one that readSheet gives');
      if (reading.kind === 'table') {
        const { line, names, notice: message, doubts = [] } = reading;
        const key = keyOf(reading);
        const known = tables.get(key) ?? [reading, tables.size > 0 ? new Tally() : tally];
        tables.set(key, known);
        [, tally] = known;
        const hasLine = doubts.some((doubt) => doubt.line !== undefined);
        if (message)
          tally.notices.set(`${sheet}:${line}:${names.join()}`, { sheet, message, hasLine });
      } else if (reading.kind === 'skipped' && reading.reason === 'sheet with no games') {
        emptyTabs.push(sheet ?? '');
      } else if (reading.kind === 'skipped' && reading.reason === 'hidden sheet') {
        leftOut.push(`The hidden tab ${show(sheet)} was left out. To read it, use \`sheet\`.`);
      } else if (reading.kind === 'skipped' && reading.reason === 'no evidence') {
        const tab = sheet === undefined ? '' : ` of tab ${show(sheet)}`;
        if (reading.name !== undefined)
          leftOut.push(
            `The table at line ${reading.line}${tab} (${show(reading.name)}) was left out: nothing shows that it holds bowlers' games.`,
          );
      } else if (reading.kind === 'skipped') {
        const { name, reason } = reading;
        tally.skipped++;
        tally.reasons.add(reason);
        if (name !== undefined) notCounted.set(`${reason}:${name}`, { name, reason });
      }
    }
  }
  return {
    tables: Array.from(
      tables.values(),
      ([{ layout, names, games }, { skipped, reasons, notices }]) => ({
        layout,
        names,
        games,
        skipped,
        reasons: [...reasons],
        notices: [...notices.values()],
      }),
    ),
    notCounted: [...notCounted.values()],
    emptyTabs,
    leftOut,
  };
}
