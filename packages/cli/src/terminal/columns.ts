import type { Terminal } from './terminal.ts';
import { printable } from './text.ts';

const ASCII = /^[ -~]*$/;

/** How many columns of a terminal some text takes. */
export type Measure = (text: string) => number;

/** A measure for `texts`. The full one takes 50 ms to load, so ASCII does without it. */
export async function measureFor(texts: readonly string[]): Promise<Measure> {
  if (texts.every((text) => ASCII.test(text))) return (text) => text.length;
  return (await import('string-width')).default;
}

/** More characters than this, for each column, can only be invisible ones. */
const MOST_PER_COLUMN = 16;

/** The text, cut between whole characters to take at most `width` columns. */
export function clip(text: string, width: number, measure: Measure): string {
  const start = text.slice(0, MOST_PER_COLUMN * width);
  if (start === text && measure(text) <= width) return text;
  let kept = '';
  let left = width - '...'.length;
  for (const { segment } of new Intl.Segmenter().segment(start)) {
    if ((left -= measure(segment)) < 0) break;
    kept += segment;
  }
  return `${kept}...`;
}

/** The most and the fewest columns to which a cell's text is cut. */
const WIDEST = 40;
const NARROWEST = 8;

export type Shown = string | number;
export type Column<T> = readonly [heading: string, cell: (item: T) => Shown];

/**
 * Prints a table whose `textColumns` are aligned left, and the others, numbers, right. Cells are
 * made twice, to measure and to print, so that a long table is never held whole. The widest text is
 * cut short until the table fits `width`.
 */
export async function printColumns<T>(
  terminal: Terminal,
  items: readonly T[],
  columns: readonly Column<T>[],
  textColumns: readonly number[],
  width = Infinity,
): Promise<void> {
  const textOf = (item: T, column: number): string => printable(String(columns[column][1](item)));
  const unusual = items.find((item) =>
    textColumns.some((column) => !ASCII.test(textOf(item, column))),
  );
  const measure = await measureFor(
    unusual === undefined ? [] : textColumns.map((column) => textOf(unusual, column)),
  );
  const limits = columns.map(() => WIDEST);
  const cellsOf = (item: T): string[] =>
    columns.map((_, column) => clip(textOf(item, column), limits[column], measure));
  const widths = columns.map(([heading]) => heading.length);
  for (const item of items) {
    cellsOf(item).forEach(
      (cell, column) => (widths[column] = Math.max(widths[column], measure(cell))),
    );
  }
  for (let excess = widths.reduce((sum, own) => sum + own + 2, -2) - width; excess > 0; excess--) {
    const widest = textColumns.reduce((a, b) => (widths[b] > widths[a] ? b : a));
    if (widths[widest] > Math.max(NARROWEST, columns[widest][0].length))
      limits[widest] = --widths[widest];
  }
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column] - measure(cell));
    return textColumns.includes(column) ? cell + space : space + cell;
  };
  const line = (cells: string[]): string => cells.map(pad).join('  ').trimEnd();
  terminal.print(`${terminal.paint('bold', line(columns.map(([heading]) => heading)))}\n`);
  for (const item of items) terminal.print(`${line(cellsOf(item))}\n`);
}
