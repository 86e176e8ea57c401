// Watches the rows go by for the start of a table.
import { nameKey } from '../bowlers.ts';
import { isText, type Cells } from '../cells.ts';
import { labelOf, means } from '../label.ts';
import { obtain } from '../maps.ts';
import type { Settings } from '../options.ts';
import { couldBeName } from '../phrases.ts';
import type { Plan, Unknown } from '../plan.ts';
import { SAMPLE_ROWS, type Row, type Rows } from '../rows.ts';
import { missingColumn } from '../where.ts';
import { evidenceFor } from './evidence.ts';
import { covers, filled, headingsOf, headsList, headsValues } from './header.ts';
import { kindsIn, listedNames, overValues } from './header.ts';
import { planOfGameLines, planOfTotalLines } from './headless.ts';
import { withRoles } from './roles.ts';
import { planOfTable } from './table.ts';
import { misreadingOf, tryPlan } from './trial.ts';

export const NO_GAMES =
  'No game was recognised. A sheet holds totals (Bowler,Game 1,Game 2), 21 ball columns, ' +
  'ten frame columns, notation (Ada: X 7/ 9- ...) or lists of rolls.';

/** A row that names this many kinds of column, over values, is a header wherever it stands. */
const SURE = 2;
/** The values under a header are looked for in this many rows. */
const NEAR = 20;
/** Up to this many rows above a header may be captions with numbers in them: `Lanes,12`. */
const CAPTIONS = 8;

export interface Found {
  readonly table: Plan | Unknown;
  /** Whether the row is the table's header, and not its first row to read. */
  readonly isHeader: boolean;
  /** What tells its header from another. */
  readonly key?: string | undefined;
  /** A name that stood alone above the header. */
  readonly heading?: string | undefined;
}

function loneName(cells: Cells): string | undefined {
  return filled(cells) === 1 ? cells.find(couldBeName) : undefined;
}

export class Finder {
  private readonly rows: Rows;
  private readonly settings: Settings;
  /** Each textual row is looked at many times, as the rows above it take their samples. */
  private readonly looks = new WeakMap<Row, { readonly key: string; readonly isSure: boolean }>();
  private table: Plan | Unknown | undefined;
  private headerKey: string | undefined;
  private above: Cells = [];
  /** The rows still to pass that have been tried already as a table with no header. */
  private tried = 0;

  constructor(rows: Rows, settings: Settings) {
    [this.rows, this.settings] = [rows, settings];
  }

  /** The table that starts at the next row, which is `row`, if one does. */
  tableAt(row: Row): Found | undefined {
    const found = (row.isTextual ? this.headedBy(row) : undefined) ?? this.headless();
    if (found) {
      this.table = found.table;
      this.headerKey = found.isHeader ? this.lookAt(row, 0).key : undefined;
    }
    this.above = row.isTextual ? row.cells : [];
    return found && { ...found, key: this.headerKey };
  }

  private lookAt(row: Row, offset: number): { key: string; isSure: boolean } {
    return obtain(this.looks, row, () => ({
      key: nameKey(row.cells.join('\t')),
      isSure: this.isSure(row.cells, offset),
    }));
  }

  /** A row is a header if it has all the headings that the caller named, or else by the kinds of column that it names. */
  private isSure(cells: Cells, offset: number): boolean {
    const { names = [], games = [] } = this.settings;
    const chosen = [...names, ...games]
      .map((column) => nameKey(String(column)))
      .filter((key) => /\D/.test(key));
    if (chosen.length > 0 && chosen.every((key) => cells.map(nameKey).includes(key))) return true;
    const kinds = kindsIn(cells);
    const listed = kinds > 0 ? listedNames(cells) : undefined;
    if (kinds < SURE && listed === undefined && (kinds === 0 || filled(cells) <= SURE))
      return false;
    const near = Array.from({ length: NEAR }, (_, at) => this.rows.peek(offset + at + 1));
    const below = near.filter((row): row is Row => row?.isTextual === false);
    if (listed !== undefined && below.length > 0 && headsList(cells, listed, below[0])) return true;
    // `Game,Ada,Bo` names one kind, but a different word over every column of values.
    const words = overValues(cells, below);
    const isWorded = new Set(words.filter(isText)).size === words.length && words.length > SURE;
    if (below.length > 0) return (kinds >= SURE || isWorded) && headsValues(cells, below);
    return kindsIn(cells.filter((cell) => labelOf(cell).personal === 0)) >= SURE;
  }

  private headedBy(row: Row): Found | undefined {
    const { table, above, settings } = this;
    const header = row.cells;
    const { key, isSure } = this.lookAt(row, 0);
    const isReading = table !== undefined && !('cause' in table);
    if (key === this.headerKey)
      return isReading ? { table, isHeader: true, heading: loneName(above) } : undefined;
    const isLoneText = filled(header) === 1 && (kindsIn(header) === 0 || header.some(couldBeName));
    if (!isSure && (isReading || isLoneText)) return undefined;
    const body = this.bodyUnder(row, key, isSure);
    if (!body) return undefined;

    const headings = headingsOf(header, above);
    const plan = covers(headings, body) ? planOfTable(headings, body, settings) : undefined;
    const isPlan = plan !== undefined && !('cause' in plan);
    const labels = header.map(labelOf);
    const namesBowler = labels.some((label) => means(label, 'bowler', 'name'));
    const overflows = body.every(
      ({ cells, isTextual }) => isTextual || cells.slice(headings.length).some(Boolean),
    );
    // A title can pass for a header, and `Name,Rolls` can stand over lists of any length.
    const lines =
      !isPlan || overflows || !(isSure || namesBowler)
        ? planOfGameLines(body, settings)
        : undefined;
    const trial = lines && tryPlan(lines, body, settings.scoring);
    if (lines && trial && (!plan || trial.games > trial.faults))
      return { table: this.settled(lines, body), isHeader: filled(header) > 1 };
    const isCaption =
      !isSure &&
      filled(header) < 4 &&
      labels.some((label) => means(label, 'title', 'score', 'game', 'period'));
    if (!plan || (!isPlan && (isCaption || filled(header) === 1 || (table && !isSure))))
      return undefined;
    const heading = body.some(({ cells }) => loneName(cells)) ? loneName(above) : undefined;
    return { table: this.settled(plan, body), isHeader: true, heading };
  }

  /** The rows down to the next header, or `undefined` if there are none to be a header of. */
  private bodyUnder(header: Row, key: string, isSure: boolean): Row[] | undefined {
    const isSame = (row: Row, offset: number): boolean =>
      row.isTextual && this.lookAt(row, offset).key === key;
    const isRival = (row: Row, offset: number): boolean =>
      this.lookAt(row, offset).isSure || (!isSure && filled(row.cells) > filled(header.cells));
    const sample = this.rows.sample(
      (row, offset) => row.isTextual && !isSame(row, offset) && isRival(row, offset),
    );
    const body = sample.filter((row, offset) => !isSame(row, offset));
    // A long table may begin with rows that have no scores yet.
    const goesOn = isSure && sample.length === SAMPLE_ROWS;
    return goesOn || body.some(({ isTextual }) => !isTextual) ? body : undefined;
  }

  private headless(): Found | undefined {
    if (this.table || this.tried-- > 0) return undefined;
    const { rows, settings } = this;
    const body = rows.sample(
      (row, offset) => row.isTextual && (filled(row.cells) > 2 || this.lookAt(row, offset).isSure),
    );
    this.tried = body.length - 1;
    const isFollowed = rows.peek(body.length) !== undefined;
    const isChosen = Boolean(settings.names ?? settings.games);
    const lines = planOfGameLines(body, settings);
    // Above a table, lines that hold no whole game are its captions.
    let table: Plan | Unknown | undefined =
      lines && (!isFollowed || tryPlan(lines, body, settings.scoring).games > 0)
        ? lines
        : undefined;
    if (!isChosen) table ??= planOfTotalLines(body, isFollowed ? 3 : 1, settings);
    if (body.filter(({ isTextual }) => !isTextual).length > (isFollowed ? CAPTIONS : 0)) {
      table ??= planOfTable([], body, settings);
      if ('cause' in table && !isChosen) table = { cause: NO_GAMES };
    }
    return table && { table: this.settled(table, body), isHeader: false };
  }

  /** A winning plan is tried once more, whole, and then its other columns get their roles. */
  private settled(plan: Plan | Unknown, body: readonly Row[]): Plan | Unknown {
    if ('cause' in plan) return plan;
    const { scoring, roles, where } = this.settings;
    const trial = tryPlan(plan, body, scoring);
    const evidence = evidenceFor(plan, body, trial);
    const refusal = misreadingOf(plan, body, trial) ?? missingColumn(plan, where);
    return { ...(refusal ?? withRoles(plan, body, roles)), evidence };
  }
}
