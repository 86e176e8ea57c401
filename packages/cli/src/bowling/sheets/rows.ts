import Papa from 'papaparse';

export const DELIMITERS = [',', ';', '\t'];

/** How many lines a quoted cell may span before its quote counts as never closed. */
const MAX_SPAN = 50;

export interface Row {
  /** The line on which the row starts, counted from 1. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
  /** Its quotes do not pair up, so the cells cannot be trusted. */
  readonly broken: boolean;
}

export function splitLines(text: string): string[] {
  // CR CR LF is what a CRLF becomes when it is converted twice.
  return text.split(/\r{0,2}\n|\r/);
}

/** The cells of the row that starts at `lines[start]`, and how many lines it takes. */
function parseRow(
  lines: readonly string[],
  start: number,
  delimiter: string,
): { cells: string[]; span: number } | undefined {
  for (let span = 1; span <= MAX_SPAN && start + span <= lines.length; span++) {
    // Only a line with a quote can close a cell that is still open.
    if (span > 1 && !lines[start + span - 1].includes('"')) continue;
    // papaparse takes a space after the last closing quote for a fault.
    const text = lines
      .slice(start, start + span)
      .join('\n')
      .replace(/" +$/, '"');
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    if (errors.length === 0) return { cells: data.at(0) ?? [], span };
    if (errors.some((error) => error.code !== 'MissingQuotes')) break;
  }
  return undefined;
}

/** Undoes what spreadsheets add to a cell: space, and the apostrophe that keeps `-5` as text. */
function clean(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && /^'[-+=@]/.test(text) ? text.slice(1) : text;
}

/** The rows that are not empty. Each is parsed alone, so that a stray quote spoils only its own. */
export function* readRows(lines: readonly string[], delimiter: string): Generator<Row> {
  for (let start = 0; start < lines.length;) {
    const row = parseRow(lines, start, delimiter);
    const cells = (row?.cells ?? lines[start].split(delimiter)).map(clean);
    if (cells.some(Boolean)) yield { line: start + 1, cells, broken: !row };
    start += row?.span ?? 1;
  }
}
