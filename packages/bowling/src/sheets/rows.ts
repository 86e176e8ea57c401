import type { Cells } from './cells.ts';

/** How far recognition looks ahead. */
export const SAMPLE_ROWS = 200;

/** A row that is not empty, with its cells as trimmed text. */
export interface Row {
  readonly line: number;
  readonly cells: Cells;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string') {
    const text = cell.trim();
    // An apostrophe keeps `-5` as text in a spreadsheet.
    return text.charCodeAt(0) === 39 && /^'[-+=@\d]/.test(text) ? text.slice(1) : text;
  }
  return typeof cell === 'number' ? String(cell) : '';
}

/** A sheet's rows, taken one at a time, with a look at those to come. */
export class Rows {
  private readonly source: Iterator<unknown>;
  private readonly ahead: Row[] = [];
  private line = 0;

  constructor(rows: Iterable<unknown>) {
    this.source = rows[Symbol.iterator]();
  }

  peek(offset = 0): Row | undefined {
    while (this.ahead.length <= offset) {
      const row = this.pull();
      if (!row) return undefined;
      this.ahead.push(row);
    }
    return this.ahead[offset];
  }

  take(): Row | undefined {
    return this.ahead.length > 0 ? this.ahead.shift() : this.pull();
  }

  /** The next row and those after it, up to one that `ends` them. */
  sample(ends: (cells: Cells) => boolean): Cells[] {
    const sample: Cells[] = [];
    while (sample.length < SAMPLE_ROWS) {
      const row = this.peek(sample.length);
      if (!row || (sample.length > 0 && ends(row.cells))) break;
      sample.push(row.cells);
    }
    return sample;
  }

  private pull(): Row | undefined {
    for (let next = this.source.next(); !next.done; next = this.source.next()) {
      this.line++;
      const given: readonly unknown[] = Array.isArray(next.value) ? next.value : [next.value];
      const cells = new Array<string>(given.length);
      for (let column = 0; column < given.length; column++) cells[column] = textOf(given[column]);
      if (cells.some(Boolean)) return { line: this.line, cells };
    }
    return undefined;
  }
}
