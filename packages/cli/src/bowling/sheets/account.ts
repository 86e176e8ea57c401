// Tells on stderr how each file was read, what was skipped, and what was wrong.
import type { Reading } from '@lab/bowling/sheets';
import type { Terminal } from '../../terminal/terminal.ts';
import { count, printable, quote } from '../../terminal/text.ts';
import type { Place } from './sources.ts';

type Table = Extract<Reading, { kind: 'table' }>;
type Skipped = Extract<Reading, { kind: 'skipped' }>;

/** A longer list of names or notices is cut short. `--json` has them all. */
const MOST_NAMES = 40;
const MOST_NOTICES = 10;

/** The libraries name their options in backticks, where the command has flags. */
export function withFlags(message: string): string {
  return message.replace(
    /`(nameColumn|gameColumns|encoding|sheet|columns)`/g,
    (_, option: string) => `--${option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`,
  );
}

export function whereOf({ file, sheet }: Place, line: number | null): string {
  return `${file}${sheet === undefined ? '' : `[${sheet}]`}${line === null ? '' : `:${line}`}`;
}

function headings(list: readonly string[]): string {
  const shown = list.map((heading) => (/^column \d+$/.test(heading) ? heading : quote(heading)));
  return shown.length > 2 ? `${shown[0]} to ${shown[shown.length - 1]}` : shown.join(' and ');
}

function describe({ layout, names, games }: Table): string {
  const kind = layout.replace('-', ' ');
  if (games.length === 0) return `no header, ${kind} line by line`;
  const from = `games from ${headings(games)}${layout === 'totals' ? '' : ` (${kind})`}`;
  return names.length > 0 ? `names from ${headings(names)}, ${from}` : from;
}

function shortened(items: Iterable<string>, most: number): string[] {
  const all = [...items];
  return all.length > most ? [...all.slice(0, most), `and ${all.length - most} more`] : all;
}

/** One way of reading a file, and the rows that it skipped. */
class Way {
  /** By the table that each is about, since a table's later notice includes its earlier one. */
  readonly notices = new Map<string, string>();
  readonly reasons = new Set<string>();
  skipped = 0;
}

/** The account of one file. */
export class Account {
  private readonly terminal: Terminal;
  private readonly ways = new Map<string, Way>();
  private readonly names = new Map<string, Set<string>>();
  private readonly emptyTabs: string[] = [];
  private way = new Way();

  constructor(terminal: Terminal) {
    this.terminal = terminal;
  }

  add(place: Place, reading: Reading): void {
    if (reading.kind === 'table') this.addTable(place, reading);
    else if (reading.kind === 'skipped') this.addSkipped(place, reading);
    else if (reading.kind === 'problem')
      this.tell(`${whereOf(place, reading.line)}: ${withFlags(reading.message)}`);
  }

  close(file: string): void {
    for (const [text, { skipped, reasons, notices }] of this.ways) {
      const why = [...reasons].sort().join(', ');
      const skips = skipped > 0 ? `; ${count(skipped, 'row')} skipped (${why})` : '';
      const doubts = shortened(new Set(notices.values()), MOST_NOTICES).map(withFlags);
      this.tell([`${file}: ${text}${skips}.`, ...doubts].join(' '));
    }
    for (const [reason, names] of this.names)
      this.tell(`${file}: not counted (${reason}): ${shortened(names, MOST_NAMES).join(', ')}.`);
    if (this.emptyTabs.length > 0)
      this.tell(`${file}: no games found in ${shortened(this.emptyTabs, MOST_NAMES).join(', ')}.`);
  }

  private addTable({ sheet }: Place, table: Table): void {
    const text = describe(table);
    // The titles above a file's first table are counted with it.
    this.way = this.ways.get(text) ?? (this.ways.size === 0 ? this.way : new Way());
    this.ways.set(text, this.way);
    if (table.notice === undefined) return;
    const tab = sheet !== undefined && /\bline \d/.test(table.notice) ? `[${sheet}] ` : '';
    this.way.notices.set(`${sheet}:${table.line}:${table.names.join()}`, tab + table.notice);
  }

  private addSkipped({ sheet = '' }: Place, { reason, name }: Skipped): void {
    if (reason === 'sheet with no games') {
      this.emptyTabs.push(`tab ${quote(sheet)}`);
      return;
    }
    this.way.skipped++;
    this.way.reasons.add(reason);
    if (name !== undefined)
      this.names.set(reason, (this.names.get(reason) ?? new Set<string>()).add(quote(name)));
  }

  private tell(message: string): void {
    this.terminal.warn(printable(message));
  }
}
