import { FRAMES } from '../rules/lane.ts';
import { withoutApostrophe } from './apostrophes.ts';
import { isBlindScore, isMarks, looksLikeGame, numberOf, WITH_TOTAL, type Cells } from './cells.ts';
import { totalIn } from './games.ts';
import { lineOf } from './lines.ts';

/** How far recognition looks ahead. */
export const SAMPLE_ROWS = 200;

/** A row that is not empty, with its cells as trimmed text. */
export interface Row {
  readonly line: number;
  readonly cells: Cells;
  /** Whether it has no scores or balls, and so could be a header or a title. */
  readonly isTextual: boolean;
  readonly fault?: string | undefined;
}

function textOf(cell: unknown): string {
  if (typeof cell !== 'string') return typeof cell === 'number' ? String(cell) : '';
  if (cell.length === 1 && cell > ' ' && cell < '~') return cell;
  return withoutApostrophe(cell.trim());
}

/** Whether a row's numbers, in any order, count from 1 as headings do. A long count may lack one. */
function countsUp(cells: Cells): boolean {
  for (const cell of cells) {
    const number = numberOf(cell);
    if (number === 0 || number > cells.length + 1) return false;
  }
  const numbers = new Set(cells.map(numberOf).filter((number) => number > 0));
  const last = Math.max(0, ...numbers);
  const gaps = last > 4 ? 1 : 0;
  return last === 0 || (last > 1 && numbers.has(1) && numbers.size >= last - gaps);
}

function isWholeGame(cells: Cells): boolean {
  const { body } = lineOf(cells);
  return (
    totalIn('notation', [body], 'traditional') >= 0 ||
    totalIn('ball-columns', [body], 'traditional') >= 0
  );
}

function isTextual(cells: Cells): boolean {
  if (!countsUp(cells)) return false;
  // Under `Name`, `9/17` is a date and no frame.
  const [first = '', second = ''] = cells;
  if (/^\d\d?\/\d\d?$/.test(second) && /^(name|bowler|player)s?$/i.test(first)) return true;
  const frames = cells.filter((cell) => /^(\S?[X/]\S?|\d-|-\d)$/i.test(cell) && isMarks(cell));
  if (cells.filter((cell) => WITH_TOTAL.test(cell)).length >= FRAMES) return false;
  const isScores = (cell: string): boolean =>
    looksLikeGame(cell, 3) || isBlindScore(cell) || /^(\d+[\s,;/-]+\d{3}|-\d{2,3})\b/.test(cell);
  return (
    frames.length < 3 && !cells.some(isScores) && !(cells.length >= FRAMES && isWholeGame(cells))
  );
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
      const next = this.source.next();
      if (next.done) return undefined;
      this.add(next.value);
    }
    return this.ahead[offset];
  }

  take(): void {
    this.ahead.shift();
  }

  /** The next row and those after it, up to one that `ends` them. */
  sample(ends: (row: Row, offset: number) => boolean): Row[] {
    const sample: Row[] = [];
    while (sample.length < SAMPLE_ROWS) {
      const row = this.peek(sample.length);
      if (!row || (sample.length > 0 && ends(row, sample.length))) break;
      sample.push(row);
    }
    return sample;
  }

  private add(row: unknown): void {
    const given = (Array.isArray(row) ? { cells: row } : Object(row)) as Partial<Row>;
    const values: readonly unknown[] = Array.isArray(given.cells) ? given.cells : [row];
    const cells = new Array<string>(values.length);
    for (let column = 0; column < values.length; column++) cells[column] = textOf(values[column]);
    const line = (this.line = given.line ?? this.line + 1);
    if (cells.some(Boolean))
      this.ahead.push({ line, cells, isTextual: isTextual(cells), fault: given.fault });
  }
}
