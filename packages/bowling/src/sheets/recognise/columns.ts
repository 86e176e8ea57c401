// What a sample of rows shows of each column.
import { nameKey } from '../bowlers.ts';
import { cellAt, isAbsence, isBall, isBlank, isError, isText, isTotal } from '../cells.ts';
import { numberOf, numbersOf, withoutDecimals, type Cells } from '../cells.ts';
import { labelOf, type Label } from '../label.ts';
import { groupedBy } from '../maps.ts';
import type { Choice } from '../options.ts';

/** The games in a column are mostly above this. Ranks, lanes and points are below it. */
export const LOW_GAME = 30;

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly label: Label;
  /** One for each row of the sample, as are `numbers`, with `NaN` for what is not one. */
  readonly cells: Cells;
  readonly numbers: readonly number[];
  /** The cells that hold something, absences aside. */
  readonly used: Cells;
  /** The middle one of its numbers above 0. */
  readonly median: number;
  readonly isText: boolean;
  /** Whether it holds mostly what could be games' totals. */
  readonly isScores: boolean;
}

export type Columns = readonly Column[];

export function middle(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Whether at least half of some items, and at least one, pass a test. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  const passed = items.filter(test).length;
  return passed > 0 && 2 * passed >= items.length;
}

export function columnsOf(headings: Cells, body: readonly Cells[], width: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const heading = cellAt(headings, index);
    const cells = body.map((row) => cellAt(row, index));
    const filled = cells.filter((cell) => !isBlank(cell) && !isError(cell));
    const used = filled.filter((cell) => !isAbsence(cell));
    const totals = used.flatMap(numbersOf).filter((value) => value > 0 && isTotal(value));
    const isTotals = mostly(used.map(numbersOf), (all) => all.length > 0 && all.every(isTotal));
    const numbers = cells.map(numberOf);
    // Averages and points have fractions, and differences have signs.
    const odd = cells.filter((cell, row) => numbers[row] % 1 > 0 || /^-\d/.test(cell)).length;
    return {
      index,
      heading,
      label: labelOf(withoutDecimals(heading)),
      cells,
      numbers,
      used,
      median: middle(numbers.filter((value) => value > 0)),
      isText: mostly(filled, isText),
      isScores: isTotals && middle(totals) > LOW_GAME && odd <= Math.max(2, used.length / 10),
    };
  });
}

export const indexesOf = (columns: Columns): number[] => columns.map(({ index }) => index);

/** Each column as a set of its own. */
export const singly = (columns: Columns): Columns[] => columns.map((column) => [column]);

export function holdBalls(columns: Columns): boolean {
  const cells = columns.flatMap(({ used }) => used);
  return mostly(cells, isBall) && !columns.some(({ isScores }) => isScores);
}

/** Columns whose headings differ only by a count, family by family. */
export function familiesOf(columns: Columns): Column[][] {
  const counted = columns.filter(({ label }) => label.counts.length > 0);
  return groupedBy(counted, ({ label }) => label.template);
}

export const byCount = (a: Column, b: Column): number => countOf(a) - countOf(b);

export function countOf({ label }: Column): number {
  return label.counts.at(-1) ?? NaN;
}

/** For a message: `"Game 1", "Game 2" and column 5`. */
export function listOf(columns: Columns, last = 'and'): string {
  const names = columns
    .slice(0, 12)
    .map(({ heading, index }) => (heading ? `"${heading.slice(0, 40)}"` : `column ${index + 1}`));
  if (columns.length > names.length) names.push(`${columns.length - names.length} more`);
  return names.length > 1
    ? `${names.slice(0, -1).join(', ')} ${last} ${names[names.length - 1]}`
    : names.join('');
}

/** The columns that each item of a choice names. Digits are a column's number, unless all are headings. */
export function chosen(choice: Choice, columns: Columns): Column[][] {
  const byHeading = choice.map((item) =>
    columns.filter(({ heading }) => typeof item === 'string' && nameKey(heading) === nameKey(item)),
  );
  if (byHeading.every((found) => found.length > 0)) return byHeading;
  return choice.map((item, at) =>
    /^\d+$/.test(String(item))
      ? columns.filter(({ index }) => index + 1 === Number(item))
      : byHeading[at],
  );
}
