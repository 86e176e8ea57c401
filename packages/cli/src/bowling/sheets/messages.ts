// Tells on stderr how each file was read, what was skipped, and what was wrong.
import { summarizeReadings, type Sheet, type TableSummary } from '@lab/bowling/sheets';
import { count, printable, quote } from '@lab/support';
import type { Terminal } from '../../terminal/terminal.ts';

export type SheetName = Pick<Sheet, 'file' | 'sheet'>;

/** A longer list of names or notices is cut short. `--json` has them all. */
const MOST_NAMES = 40;
const MOST_NOTICES = 10;

/** The libraries name their options in backticks, where the command has flags. */
export function withFlags(message: string): string {
  return message.replace(
    /`(nameColumn|gameColumns|encoding|sheet|columns|where)`/g,
    (_, option: string) => `--${option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`,
  );
}

function whereOf({ file, sheet }: SheetName, line: number | null): string {
  return `${file}${sheet === undefined ? '' : `[${sheet}]`}${line === null ? '' : `:${line}`}`;
}

function headings(list: readonly string[]): string {
  const shown = list.map((heading) => (/^column \d+$/.test(heading) ? heading : quote(heading)));
  return shown.length > 2 ? `${shown[0]} to ${shown[shown.length - 1]}` : shown.join(' and ');
}

function describe({ layout, names, games }: TableSummary): string {
  const kind = layout.replace('-', ' ');
  if (games.length === 0) return `no header, ${kind} line by line`;
  const from = `games from ${headings(games)}${layout === 'totals' ? '' : ` (${kind})`}`;
  return names.length > 0 ? `names from ${headings(names)}, ${from}` : from;
}

function shortened(items: Iterable<string>, most: number): string[] {
  const all = [...new Set(items)];
  return all.length > most ? [...all.slice(0, most), `and ${all.length - most} more`] : all;
}

export function tellProblem(
  terminal: Terminal,
  problem: SheetName & { readonly line: number | null; readonly message: string },
): void {
  terminal.warn(printable(`${whereOf(problem, problem.line)}: ${withFlags(problem.message)}`));
}

export function tellHowRead(
  terminal: Terminal,
  file: string,
  tabs: Parameters<typeof summarizeReadings>[0],
): void {
  const { tables, notCounted, emptyTabs, leftOut } = summarizeReadings(tabs);
  const tell = (...sentences: string[]): void => {
    terminal.warn(printable(`${file}: ${sentences.join(' ')}`));
  };
  for (const table of tables) {
    const why = table.reasons.toSorted().join(', ');
    const skips = table.skipped > 0 ? `; ${count(table.skipped, 'row')} skipped (${why})` : '';
    const notices = table.notices.map(({ sheet, message, hasLine }) =>
      hasLine && sheet !== undefined ? `[${sheet}] ${message}` : message,
    );
    tell(`${describe(table)}${skips}.`, ...shortened(notices, MOST_NOTICES).map(withFlags));
  }
  for (const reason of new Set(notCounted.map((row) => row.reason))) {
    const names = notCounted.flatMap((row) => (row.reason === reason ? quote(row.name) : []));
    tell(`not counted (${reason}): ${shortened(names, MOST_NAMES).join(', ')}.`);
  }
  for (const sentence of shortened(leftOut, MOST_NOTICES)) tell(withFlags(sentence));
  const empty = emptyTabs.map((tab) => `tab ${quote(tab)}`);
  if (empty.length > 0) tell(`no games found in ${shortened(empty, MOST_NAMES).join(', ')}.`);
}
