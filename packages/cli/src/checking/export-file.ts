// A course system's CSV export, held so that a cell can change and every other byte stay.
import { decode, textOf } from '../input/files.ts';
import { Failure, Status } from '../terminal/failure.ts';
import { printable, quote } from '../terminal/text.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** A title or a `sep=` line may stand above the header. */
const HEADER_ROWS = 10;
const COLUMNS_SHOWN = 30;
const ADVICE = 'Export the gradebook as CSV.';

/** What Canvas, Blackboard, Brightspace and Moodle put round an assignment's name. */
const DRESSING =
  /^assignment: | \(\d+\)$| ?\[total pts:.*$| points grade( <.*>)?$| \((real|percentage)\)$/g;

type Row = readonly string[];

export interface Export {
  readonly header: Row;
  /** Those below the header, each cell as a person would read it. */
  readonly rows: readonly Row[];
  readonly column: number;
  /** The file, with these marks in the column, by their place in `rows`. */
  readonly filled: (marks: ReadonlyMap<number, number>) => Buffer;
}

/** The bytes as characters and back, with no loss whatever the encoding. */
interface View {
  readonly units: string;
  readonly toBytes: (units: string) => Buffer;
  readonly toText: (units: string) => string;
}

/** A row as it was written: quotes and all. */
interface Line {
  readonly cells: readonly string[];
  readonly ending: string;
}

function viewOf(bytes: Buffer): View {
  const isBigEndian = bytes[0] === 0 || (bytes[0] === 0xfe && bytes[1] === 0xff);
  const isLittleEndian = bytes[1] === 0 || (bytes[0] === 0xff && bytes[1] === 0xfe);
  if ((isBigEndian || isLittleEndian) && bytes.length % 2 === 0) {
    const ordered = (some: Buffer): Buffer => (isBigEndian ? Buffer.from(some).swap16() : some);
    const units = ordered(bytes).toString('utf16le');
    textOf(Buffer.from(units), ADVICE);
    return { units, toBytes: (all) => ordered(Buffer.from(all, 'utf16le')), toText: String };
  }
  textOf(bytes, ADVICE);
  const toBytes = (units: string): Buffer => Buffer.from(units, 'latin1');
  const toText = (units: string): string => decode(toBytes(units));
  return { units: bytes.toString('latin1'), toBytes, toText };
}

/** Gives nothing if a quoted cell never ends, or goes on after its end. */
function linesOf(units: string, separator: string): Line[] | undefined {
  const pattern = new RegExp(
    `((?:^\ufeff|^\xef\xbb\xbf)? *"(?:[^"]|"")*" *|(?! *")[^${separator}\r\n]*)([${separator}]|\r*\n|\r|$)`,
    'y',
  );
  const lines: Line[] = [];
  for (let cells: string[] = []; ;) {
    const match = pattern.exec(units);
    if (!match) return undefined;
    const [, cell, ending] = match;
    cells.push(cell);
    if (ending === separator) continue;
    lines.push({ cells, ending });
    if (ending === '') return lines;
    cells = [];
  }
}

function unquoted(text: string): string {
  const cell = text.trim();
  return /^"([^]*)"$/.exec(cell)?.[1].replaceAll('""', '"').trim() ?? cell;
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

/** A mark is written as the export's other numbers are. */
function decimalSignOf(rows: readonly Row[]): string {
  const has = (pattern: RegExp): boolean =>
    rows.some((row) => row.some((cell) => pattern.test(cell)));
  return has(/^\d+,\d\d?$/) && !has(/^\d+\.\d\d?$/) ? ',' : '.';
}

/** @throws `Failure` or `Unreadable` if it is no CSV file, or has not exactly one such column. */
export function readExport(bytes: Buffer, name: string): Export {
  const { units, toBytes, toText } = viewOf(bytes);
  const readings = SEPARATORS.map((separator) => {
    const lines = linesOf(units, separator);
    // The top of a file with a broken quote further down still shows which separator it has.
    const rows = (lines ?? linesOf(units.split(/[\r\n]/, 1)[0], separator) ?? []).map(({ cells }) =>
      cells.map((cell) => unquoted(toText(cell))),
    );
    const top = rows.slice(0, HEADER_ROWS);
    const named = top.findIndex((row) => row.length > 1 && columnsNamed(name, row).length > 0);
    const at = named < 0 ? top.findIndex((row) => row.length > 1) : named;
    return { separator, lines, rows, at, width: at < 0 ? 0 : rows[at].length };
  });
  const { separator, lines, rows, at, width } = readings.reduce((best, one) =>
    one.width > best.width ? one : best,
  );
  if (!lines) throw new Failure('A quoted cell has no closing quote, or goes on after it.');
  if (width === 0) throw new Failure(`It has no columns. ${ADVICE}`);
  const found = columnsNamed(name, rows[at]);
  if (found.length !== 1) refuseColumn(name, rows[at], found);
  const [column] = found;
  const below = rows.slice(at + 1);
  if (!below.some((row) => row.some(Boolean))) throw new Failure('It has no students.');
  const sign = decimalSignOf(below);

  const withMark = (cells: readonly string[], mark: number): string[] => {
    const all = Array.from(
      { length: Math.max(cells.length, column + 1) },
      (_, n) => cells[n] ?? '',
    );
    const text = String(mark).replace('.', sign);
    return all.with(
      column,
      all[column].includes('"') || text.includes(separator) ? `"${text}"` : text,
    );
  };
  const filled = (marks: ReadonlyMap<number, number>): Buffer => {
    const written = lines.map(({ cells, ending }, place) => {
      const mark = marks.get(place - at - 1);
      return (mark === undefined ? cells : withMark(cells, mark)).join(separator) + ending;
    });
    return toBytes(written.join(''));
  };
  return { header: rows[at], rows: below, column, filled };
}
