// Text as rows of cells.
import Papa from 'papaparse';
import { Lines } from './lines.ts';
import { ROWS_PER_REPORT, type Row } from './sheet.ts';
import { separatorOf } from './separator.ts';

/** How text is split into cells. */
export interface CsvOptions {
  /** By default the header's, or failing that the most regular. */
  readonly separator?: '\t' | ';' | ',' | '|';
  /** How many lines a row may span before its quote counts as never closed. By default 50. */
  readonly maxSpan?: number;
  /** Told now and then how far through the text the rows are: 0 to 1. */
  readonly progress?: (share: number) => void;
}

const UNPAIRED = 'The quotes in this row do not pair up.';

/** Reads rows that have quotes. Each is parsed alone, so a stray quote spoils only its own. */
class QuotedRows {
  private readonly separator: string;
  private readonly parser: Papa.Parser;
  private readonly quotedCell: RegExp;

  constructor(separator: string) {
    this.separator = separator;
    this.parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
    const closed = `("(?:[^"]|"")*")([^${separator}"\n]*)(?=[${separator}]|$)`;
    // A cell that is still open is matched whole, so that nothing inside it passes for a cell.
    const open = '"(?:[^"]|"")*$';
    this.quotedCell = new RegExp(`(?<=^|[${separator}]) *(?:${closed}|${open})`, 'g');
  }

  /** Takes from `lines` any more that the row spans, and none if its quotes do not pair up. */
  cellsFrom(first: string, lines: Lines, maxSpan: number): string[] | undefined {
    const { number, position } = lines;
    let text = first;
    for (let span = 0; span < maxSpan; span++) {
      const line = span === 0 ? first : lines.next();
      if (line === undefined) break;
      if (span > 0) text += `\n${line}`;
      // Only a line with a quote can close a cell that is still open.
      if (!line.includes('"')) continue;
      const { data, errors } = this.parser.parse(
        this.asStandard(text),
        0,
        false,
      ) as Papa.ParseResult<string[]>;
      if (errors.length === 0) return data[0];
      if (errors.some(({ code }) => code !== 'MissingQuotes')) break;
    }
    Object.assign(lines, { number, position });
    return undefined;
  }

  /** People put spaces around a quoted cell, and start a name with a quote: `"Ace" Malone`. */
  private asStandard(text: string): string {
    return text.replace(this.quotedCell, (whole, quoted: string | undefined, rest: string) => {
      if (quoted === undefined) return whole;
      return rest.trim() === '' || quoted.includes('\n') || quoted.includes(this.separator)
        ? quoted + rest.trim()
        : `"${(quoted + rest).replaceAll('"', '""')}"`;
    });
  }
}

/** The rows of a text that are not empty. They can be iterated more than once. */
export function csvRows(text: string, options: CsvOptions = {}): Iterable<Row<string>> {
  const sampled = new Lines(text);
  const { separator = separatorOf(sampled), maxSpan = 50, progress } = options;
  const quoted = new QuotedRows(separator);
  return {
    *[Symbol.iterator](): Iterator<Row<string>> {
      const lines = sampled.fromTop();
      let count = 0;
      for (let first = lines.nextFilled(); first !== undefined; first = lines.nextFilled()) {
        if (++count % ROWS_PER_REPORT === 0) progress?.(lines.position / text.length);
        const line = lines.number;
        const cells = first.includes('"')
          ? quoted.cellsFrom(first, lines, maxSpan)
          : first.split(separator);
        yield cells ? { line, cells } : { line, cells: first.split(separator), fault: UNPAIRED };
      }
    },
  };
}
