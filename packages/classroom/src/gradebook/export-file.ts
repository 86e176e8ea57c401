// A course system's CSV export, held so that a cell can change and every other byte stay.
import { Failure, printable, quote, Status } from '@lab/support';
import type { Notice, Row as CsvRow } from '@lab/tabular';
import { csvRows } from '@lab/tabular/csv';
import { encodingNamed, markedEncoding, textOf } from '@lab/tabular/decode';
import { cellWriter } from './cell-writer.ts';

const SEPARATORS = [',', ';', '\t', '|'] as const;
/** A comment or an answer in a cell may run over many lines. */
const MOST_LINES_IN_ROW = 1000;
/** A title or a `sep=` line may stand above the header. */
const HEADER_ROWS = 10;
const COLUMNS_SHOWN = 30;
const ADVICE = 'Export the gradebook as CSV.';

/** What Canvas, Blackboard, Brightspace and Moodle put round an assignment's name. */
const DRESSING =
  /^assignment: | \(\d+\)$| ?\[total pts:.*$| ?\[[^[\]]*\] ?\|\d+$| points grade( <.*>)?$| \((real|percentage)\)$/g;

type Separator = (typeof SEPARATORS)[number];
export type Row = readonly string[];

export interface Export {
  readonly header: Row;
  /** Those below the header that are not empty, each cell as a person would read it. */
  readonly rows: readonly Row[];
  readonly column: number;
  /** The file, with these marks in the column, by their place in `rows`. */
  readonly filled: (marks: ReadonlyMap<number, number>) => Buffer;
}

interface ExportOptions {
  readonly encoding?: string | undefined;
  /** Told before any refusal, which it may explain. */
  readonly onNotice?: (notice: Notice) => void;
}

function tidied({ cells }: { readonly cells: Row }): Row {
  return cells.map((cell) => cell.replaceAll('\u00a0', ' ').trim());
}

/** The columns with exactly that name, or else with that name as a course system dresses it. */
function columnsNamed(name: string, row: Row): number[] {
  const plain = (text: string): string =>
    text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const where = (undress: (text: string) => string): number[] =>
    row.flatMap((cell, at) => (undress(plain(cell)) === plain(name) ? [at] : []));
  const exact = where(String);
  return exact.length > 0 ? exact : where((text) => text.replace(DRESSING, ''));
}

function refuseColumn(name: string, header: Row, found: readonly number[]): never {
  const names = (found.length > 0 ? found.map((at) => header[at]) : header).filter(Boolean);
  const shown = names.slice(0, COLUMNS_SHOWN).map((cell) => `\n  ${printable(cell.slice(0, 100))}`);
  const more = names.length > COLUMNS_SHOWN ? '\n  ...' : '';
  const problem =
    found.length > 0
      ? `Several columns are named ${quote(name)}:`
      : `No column is named ${quote(name)}. The columns are:`;
  throw new Failure(problem + shown.join('') + more, Status.usage);
}

/** A mark is written as the export's other numbers are. Three digits could be thousands. */
function decimalSignOf(rows: readonly Row[]): string {
  const has = (pattern: RegExp): boolean =>
    rows.some((row) => row.some((cell) => pattern.test(cell)));
  return has(/^\d+,(\d\d?|\d{4,})$/) && !has(/^\d+\.(\d\d?|\d{4,})$/) ? ',' : '.';
}

/** The separator that gives the widest header, and that header's line. */
function headerOf(text: string, name: string): { separator: Separator; line: number; header: Row } {
  return SEPARATORS.map((separator) => {
    const top: { line: number; header: Row }[] = [];
    for (const row of csvRows(text, { separator })) {
      if (row.line > HEADER_ROWS) break;
      if (row.cells.length > 1 && !row.fault) top.push({ line: row.line, header: tidied(row) });
    }
    const named = top.find(({ header }) => columnsNamed(name, header).length > 0);
    return { separator, ...(named ?? top.at(0) ?? { line: 0, header: [] }) };
  }).reduce((best, one) => (one.header.length > best.header.length ? one : best));
}

/** @throws `Failure` or `Unreadable` if it is no CSV file, or has not exactly one such column. */
export function readExport(bytes: Buffer, name: string, options: ExportOptions = {}): Export {
  const encoding = markedEncoding(bytes) ?? encodingNamed(options.encoding);
  const { text, notice } = textOf(
    bytes,
    `${ADVICE} If it is UTF-16 text, add \`encoding\` utf-16le.`,
    encoding,
  );
  if (notice) options.onNotice?.(notice);
  const { separator, line, header } = headerOf(text, name);
  const below: CsvRow<string>[] = [];
  for (const row of csvRows(text, { separator, maxSpan: MOST_LINES_IN_ROW })) {
    if (row.fault) throw new Failure('A quoted cell has no closing quote, or goes on after it.');
    if (row.line > line) below.push(row);
  }
  if (header.length === 0) throw new Failure(`It has no columns. ${ADVICE}`);
  const found = columnsNamed(name, header);
  if (found.length !== 1) refuseColumn(name, header, found);
  if (below.length === 0) throw new Failure('It has no students.');

  const [column] = found;
  const rows = below.map(tidied);
  const sign = decimalSignOf(rows);
  const write = cellWriter(bytes, { text, encoding, separator, column });
  const filled = (marks: ReadonlyMap<number, number>): Buffer =>
    write(Array.from(marks, ([place, mark]) => [below[place], String(mark).replace('.', sign)]));
  return { header, rows, column, filled };
}
