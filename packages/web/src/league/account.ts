// In the worker: how the sheets were read and what was wrong, in words and cut to what a page can show.
import type { LeagueColumn, LeagueProblem } from '@lab/bowling/league';
import { summarizeReadings, type ReadingSummary } from '@lab/bowling/sheets';
import type { Row } from '@lab/tabular';
import { count } from '../ui/text.ts';
import type { Contents, Tab } from './read.ts';

export interface Account {
  /** The first table's header, if it has one, and its first rows. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The headings that each part was taken from. */
  readonly found: Partial<Record<LeagueColumn | 'nameColumn' | 'gameColumns', string>>;
  readonly tabs: readonly string[];
  readonly remarks: readonly string[];
  /** What the reader doubts. */
  readonly notices: readonly string[];
}

export interface Problem {
  readonly where: string;
  readonly message: string;
  readonly cells: readonly string[];
}

const MOST = { rows: 4, columns: 40, characters: 60, names: 40, remarks: 20, problems: 50 };

function whereOf({ file, sheet }: { file: string; sheet?: string | undefined }): string {
  return sheet === undefined ? file : `${file}, tab ${sheet}`;
}

function shownCells(row: Row | undefined): string[] {
  return (row?.cells ?? [])
    .slice(0, MOST.columns)
    .map((cell) => String(cell).slice(0, MOST.characters));
}

function shortened(items: Iterable<string>, most: number): string[] {
  const all = [...new Set(items)];
  return all.length > most ? [...all.slice(0, most), `and ${all.length - most} more`] : all;
}

function spanOf(headings: readonly string[] = []): string | undefined {
  if (headings.length > 3) return `${headings[0]} to ${headings[headings.length - 1]}`;
  return headings.join(', ') || undefined;
}

function remarkOn(where: string, { tables, notCounted }: ReadingSummary): string {
  if (tables.length === 0) return `${where}: no games found.`;
  const layouts = new Set(tables.map(({ layout }) => layout.replace('-', ' ')));
  const skipped = tables.reduce((sum, table) => sum + table.skipped, 0);
  const reasons = new Set(tables.flatMap((table) => table.reasons));
  const names = notCounted.map(({ name }) => name);
  const parts = [
    `read as ${[...layouts].join(' and ')}`,
    skipped > 0 && `${count(skipped, 'row')} skipped (${[...reasons].join(', ')})`,
    names.length > 0 && `not counted: ${shortened(names, MOST.names).join(', ')}`,
  ];
  return `${where}: ${parts.filter(Boolean).join('; ')}.`;
}

function firstRows(tab: Tab | undefined, line: number): Row[] {
  const rows: Row[] = [];
  for (const row of tab?.rows ?? []) if (row.line >= line && rows.push(row) > MOST.rows) break;
  return rows;
}

export function accountOf({ tabs, accounts }: Contents): Account {
  const summaries = accounts.map((account) => summarizeReadings([account]));
  const firstWithTable = summaries.findIndex(({ tables }) => tables.length > 0);
  const first = Math.max(firstWithTable, 0);
  const table = accounts.at(first)?.readings.find((one) => one.kind === 'table');
  const remarks = summaries.map((summary, at) => remarkOn(whereOf(accounts[at]), summary));
  const notices = summaries
    .flatMap(({ tables }) => tables)
    .flatMap((each) => each.notices.map(({ message }) => message));
  const leftOut = summaries.flatMap((summary, at) =>
    summary.leftOut.map((sentence) => `${accounts[at].file}: ${sentence}`),
  );
  const rows = firstRows(tabs.at(first), table?.line ?? 1).map(shownCells);
  const hasHeader = table?.games.length !== 0;
  return {
    headings: hasHeader ? (rows.shift() ?? []) : [],
    rows,
    found: {
      ...accounts.at(first)?.columns,
      nameColumn: spanOf(table?.names),
      gameColumns: spanOf(table?.games),
    },
    tabs: [...new Set(tabs.flatMap(({ sheet }) => sheet ?? []))],
    remarks: shortened(remarks, MOST.remarks),
    notices: shortened([...leftOut, ...notices], MOST.remarks),
  };
}

/** The first problems, each with the row that it is about. */
export function besideRows(problems: readonly LeagueProblem[], tabs: readonly Tab[]): Problem[] {
  const shown = problems.slice(0, MOST.problems);
  const rows = new Map<LeagueProblem, Row>();
  for (const tab of tabs) {
    const own = shown.filter((problem) => whereOf(problem) === whereOf(tab));
    for (const row of own.length > 0 ? tab.rows : [])
      for (const problem of own) if (problem.line === row.line) rows.set(problem, row);
  }
  return shown.map((problem) => ({
    where: `${whereOf(problem)}${problem.line === null ? '' : `, line ${problem.line}`}`,
    message: problem.message,
    cells: shownCells(rows.get(problem)),
  }));
}
