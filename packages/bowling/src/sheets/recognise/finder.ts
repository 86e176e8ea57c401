// Evidence ranks: the caller's choice of columns, then the arithmetic, then the headings, and last
// what the cells look like.
import { nameKey } from '../bowlers.ts';
import type { Cells } from '../cells.ts';
import { couldBeName, isTitle, labelOf, means } from '../label.ts';
import type { Settings } from '../options.ts';
import type { Plan, Unknown } from '../plan.ts';
import { SAMPLE_ROWS, type Row, type Rows } from '../rows.ts';
import { covers, filled, headingsOf, isTextual, rolesIn } from './header.ts';
import { planOfGameLines, planOfTotalLines } from './headless.ts';
import { planOfTable } from './table.ts';

export const NO_GAMES =
  'No game was recognised. A sheet holds totals (Bowler,Game 1,Game 2), 21 ball columns, ' +
  'ten frame columns, notation (Ada: X 7/ 9- ...) or lists of rolls.';

/** A row that names this many roles is a header wherever it stands. One stray word is not. */
const SURE = 2;
/** Up to this many rows above a header may be captions with numbers in them: `Lanes,12`. */
const CAPTIONS = 8;

export interface Found {
  readonly table: Plan | Unknown;
  /** Whether the row is the table's header, and not its first row to read. */
  readonly isHeader: boolean;
  /** A name that stood alone above the header. */
  readonly heading?: string | undefined;
}

const keyOf = (cells: Cells): string => nameKey(cells.join('\t'));

function loneName(cells: Cells): string | undefined {
  const text = cells.find(Boolean) ?? '';
  return filled(cells) === 1 && couldBeName(text) ? text : undefined;
}

/** Watches the rows go by for the start of a table. */
export class Finder {
  private readonly rows: Rows;
  private readonly settings: Settings;
  private table: Plan | Unknown | undefined;
  private headerKey: string | undefined;
  private above: Cells = [];
  /** The rows still to pass that have been tried already as a table with no header. */
  private tried = 0;

  constructor(rows: Rows, settings: Settings) {
    this.rows = rows;
    this.settings = settings;
  }

  /** The table that starts at the next row, which is `row`, if one does. */
  tableAt({ cells }: Row): Found | undefined {
    const found = (isTextual(cells) ? this.headedBy(cells) : undefined) ?? this.headless();
    if (found)
      [this.table, this.headerKey] = [found.table, found.isHeader ? keyOf(cells) : undefined];
    this.above = cells;
    return found;
  }

  /** A heading that the caller has named makes a row a header. */
  private roles(cells: Cells): number {
    const { names = [], games = [] } = this.settings;
    const chosen = [...names, ...games]
      .map((column) => nameKey(String(column)))
      .filter((key) => /\D/.test(key));
    return chosen.some((key) => cells.some((cell) => nameKey(cell) === key))
      ? SURE
      : rolesIn(cells);
  }

  private headedBy(header: Cells): Found | undefined {
    const { table, above, settings } = this;
    const isReading = table !== undefined && !('cause' in table);
    if (keyOf(header) === this.headerKey)
      return isReading ? { table, isHeader: true, heading: loneName(above) } : undefined;
    const roles = this.roles(header);
    if (roles < (isReading ? SURE : Number(filled(header) === 1))) return undefined;
    const body = this.bodyUnder(header, roles);
    if (!body) return undefined;

    const headings = headingsOf(header, isTextual(above) ? above : []);
    const isCaption = roles < SURE && filled(header) < 4 && header.some(isTitle);
    const plan = covers(headings, body) ? planOfTable(headings, body, settings) : undefined;
    const namesBowler = header.some((cell) => means(labelOf(cell), 'bowler', 'name'));
    const overflows = body.every(
      (cells) => isTextual(cells) || cells.slice(headings.length).some(Boolean),
    );
    // A title can pass for a header, and `Name,Rolls` can stand over lists of any length.
    const isDoubtful = !plan || 'cause' in plan || overflows || (roles < SURE && !namesBowler);
    const lines = isDoubtful ? planOfGameLines(body, settings) : undefined;
    if (lines) return { table: lines, isHeader: filled(header) > 1 };
    if (!plan || ('cause' in plan && (isCaption || filled(header) === 1))) return undefined;
    return {
      table: plan,
      isHeader: true,
      heading: body.some(loneName) ? loneName(above) : undefined,
    };
  }

  /** The rows down to the next header, or `undefined` if there are none to be a header of. */
  private bodyUnder(header: Cells, roles: number): Cells[] | undefined {
    const key = keyOf(header);
    const isRival = (cells: Cells): boolean =>
      this.roles(cells) >= SURE || (roles < SURE && filled(cells) > filled(header));
    const sample = this.rows.sample(
      (cells) => isTextual(cells) && keyOf(cells) !== key && isRival(cells),
    );
    const body = sample.filter((cells) => !isTextual(cells) || keyOf(cells) !== key);
    // A long table may begin with rows that have no scores yet.
    const goesOn = roles >= SURE && sample.length === SAMPLE_ROWS;
    return goesOn || !body.every(isTextual) ? body : undefined;
  }

  private headless(): Found | undefined {
    if (this.table || this.tried-- > 0) return undefined;
    const { rows, settings } = this;
    const body = rows.sample(
      (cells) => isTextual(cells) && (filled(cells) > 2 || this.roles(cells) >= SURE),
    );
    this.tried = body.length - 1;
    const isFollowed = rows.peek(body.length) !== undefined;
    const isChosen = Boolean(settings.names ?? settings.games);
    const values = body.filter((cells) => !isTextual(cells)).length;
    let table: Plan | Unknown | undefined = planOfGameLines(body, settings);
    if (!isChosen) table ??= planOfTotalLines(body, isFollowed ? 3 : 1, settings);
    if (values > (isFollowed ? CAPTIONS : 0)) {
      const plan = table ?? planOfTable([], body, settings);
      table = 'cause' in plan && !isChosen ? { cause: NO_GAMES } : plan;
    }
    return table && { table, isHeader: false };
  }
}
