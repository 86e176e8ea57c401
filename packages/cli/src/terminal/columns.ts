import { printable } from '@lab/support';
import { fit, squeeze } from './fitting.ts';
import type { Look } from './terminal.ts';

const ASCII = /^[ -~]*$/;

/** How many columns of a terminal some text takes. */
export type Measure = (text: string) => number;

/** A measure for `texts`. The full one takes 50 ms to load, so ASCII does without it. */
export async function measureFor(texts: readonly string[]): Promise<Measure> {
  if (texts.every((text) => ASCII.test(text))) return (text) => text.length;
  return (await import('./text-width.ts')).widthOf;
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

/** The most columns that a cell's text may take. */
const WIDEST = 40;

export type Shown = string | number;
export type Column<T> = readonly [heading: string, cell: (item: T) => Shown];

/**
 * Prints a table whose `textColumns` are aligned left, and the others, numbers, right. Cells are
 * made twice, to measure and to print, so that a long table is never held whole. The widest text is
 * cut short until the table fits `width`. On a terminal that is narrower still, it comes in parts.
 */
export async function printColumns<T>(
  terminal: Look & { print(text: string): unknown },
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
  const headings = columns.map(([heading]) => heading);
  const natural = headings.map((heading) => heading.length);
  for (const item of items) {
    for (const column of columns.keys()) {
      const cell = clip(textOf(item, column), WIDEST, measure);
      natural[column] = Math.max(natural[column], measure(cell));
    }
  }
  const shape = { widths: natural, headings, textColumns };
  const { columns: screen = Infinity } = terminal;
  const { widths, parts } =
    screen < width
      ? fit(shape, screen)
      : { widths: squeeze(shape, width), parts: [[...columns.keys()]] };
  const limitOf = (column: number): number =>
    widths[column] < natural[column] ? widths[column] : WIDEST;
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column] - measure(cell));
    return textColumns.includes(column) ? cell + space : space + cell;
  };
  for (const part of parts) {
    const line = (cellAt: (column: number) => string): string =>
      part
        .map((column) => pad(cellAt(column), column))
        .join('  ')
        .trimEnd();
    const heading = line((column) => headings[column]);
    terminal.print(`${part === parts[0] ? '' : '\n'}${terminal.paint('bold', heading)}\n`);
    for (const item of items)
      terminal.print(`${line((column) => clip(textOf(item, column), limitOf(column), measure))}\n`);
  }
}

/** Sentences that go with a table, broken between words where a terminal would break within one. */
export async function folded({ columns }: Look, text: string): Promise<string> {
  if (columns === undefined) return text;
  const measure = await measureFor(text.split('\n'));
  const fold = (line: string): string[] => {
    const [first, ...words] = line.split(' ');
    const rows = [first];
    for (const word of words) {
      const longer = `${rows[rows.length - 1]} ${word}`;
      if (measure(longer) <= columns) rows[rows.length - 1] = longer;
      else rows.push(word);
    }
    return rows;
  };
  return text.split('\n').flatMap(fold).join('\n');
}
