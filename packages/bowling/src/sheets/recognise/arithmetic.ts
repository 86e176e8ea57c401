// A sheet checks itself: a series is the sum of its games, and an average is their mean. That holds
// in any language, and tells games from handicaps, ranks and prizes better than any heading.
import { numbersOf } from '../cells.ts';
import { means } from '../label.ts';
import { PERFECT } from '../../rules/stats.ts';
import { addsUp } from '../read/totals.ts';
import { mostly, type Column, type Columns } from './columns.ts';

/** This many rows settle any relation. */
const ROWS = 40;
/** Up to this many columns, every combination is tried. Past it, only neighbours. */
const MOST_COMBINED = 9;
const MOST_COLUMNS = 40;
/** No game's column has a median below this share of another's. A handicap or a series does. */
const ALIKE = 0.42;

export interface Sum {
  readonly sum: Column;
  readonly handicap?: Column | undefined;
}

/** What each row's games come to, and how many were bowled. */
function rowsOf(games: Columns): { row: number; pins: number; bowled: number }[] {
  return games[0].numbers.slice(0, ROWS).flatMap((_, row) => {
    const values = games
      .flatMap(({ numbers, cells }) =>
        numbers[row] <= PERFECT ? numbers[row] : numbersOf(cells[row]),
      )
      .filter((value) => value > 0);
    const pins = values.reduce((sum, value) => sum + value, 0);
    return values.length > 0 ? [{ row, pins, bowled: values.length }] : [];
  });
}

export function couldBeHandicap({ label, median }: Column): boolean {
  return median > 0 && (means(label, 'handicap') || label.meanings.size === 0);
}

/** The column that adds `games` up in most rows, with a handicap only if none does without. */
export function sumOf(games: Columns, columns: Columns): Sum | undefined {
  const rows = rowsOf(games);
  const others = columns
    .filter((column) => column.median > 0 && !games.includes(column))
    .slice(0, MOST_COLUMNS);
  const handicaps = others
    .filter(couldBeHandicap)
    .filter(({ label, median }) => means(label, 'handicap') || median < games[0].median / 2);
  for (const handicap of [undefined, ...handicaps.slice(0, 4)]) {
    const sums = others.filter((sum) => {
      const tested = rows.filter(({ row }) => sum.numbers[row] > 0);
      const right = tested.filter(({ row, pins, bowled }) =>
        addsUp(sum.numbers[row], pins, bowled, handicap?.numbers[row] ?? 0),
      );
      // One row that adds up may be chance, unless it is the only one or the heading agrees.
      const enough = means(sum.label, 'series', 'scratch')
        ? tested.length / 3
        : Math.max(tested.length / 2, Math.min(tested.length, 2));
      return sum !== handicap && right.length >= enough && right.some(({ bowled }) => bowled > 1);
    });
    const sum = sums.find(({ label }) => !means(label, 'handicap')) ?? sums.at(0);
    if (sum) return { sum, handicap };
  }
  return undefined;
}

/** The column that is the mean of `games`, to the nearest pin. Between them, it must say so. */
export function meanOf(games: Columns, columns: Columns): Column | undefined {
  const rows = rowsOf(games);
  const isOutside = ({ index, label }: Column): boolean =>
    means(label, 'average') || index < games[0].index || index > games[games.length - 1].index;
  return columns.filter(isOutside).find(({ label, numbers }) => {
    const isTelling =
      means(label, 'average') || rows.length > 2 || numbers.some((value) => value % 1 > 0);
    return (
      isTelling &&
      rows.length > 0 &&
      rows.every(({ row, pins, bowled }) => Math.abs(numbers[row] - pins / bowled) < 1)
    );
  });
}

/** The sets of two or more columns that could be a series, largest first. */
export function combinations(all: Columns): Column[][] {
  const columns = all.slice(0, MOST_COLUMNS);
  const sets =
    columns.length <= MOST_COMBINED
      ? Array.from({ length: 2 ** columns.length }, (_, bits) =>
          columns.filter((_, at) => (bits >> at) & 1),
        )
      : columns.flatMap((_, from) => columns.map((_, to) => columns.slice(from, to + 1)));
  return sets.filter((set) => set.length > 1 && areAlike(set)).sort((a, b) => b.length - a.length);
}

function areAlike(columns: Columns): boolean {
  const medians = columns.map(({ median }) => median);
  return Math.min(...medians) > ALIKE * Math.max(...medians);
}

/** Whether `larger` is `smaller` plus the same number all along each row: the handicap. */
export function addsHandicap(smaller: Columns, larger: Columns, handicap?: Column): boolean {
  if (smaller.length !== larger.length || smaller.length < 2) return false;
  const gaps = rowsOf(smaller)
    .map(({ row }) =>
      smaller.flatMap(({ numbers }, at) =>
        numbers[row] > 0 ? [larger[at].numbers[row] - numbers[row]] : [],
      ),
    )
    .filter((row) => row.length > 1);
  const even = gaps.filter((row) => row[0] >= 0 && row.every((gap) => gap === row[0]));
  const isCopy = even.every(([gap]) => gap === 0);
  // A row or two can be even by chance, which the sheet's own handicap then gives away.
  const isChance =
    gaps.length < 3 && handicap && !even.some(([gap]) => handicap.numbers.includes(gap));
  return (
    2 * even.length > gaps.length && !isChance && (!isCopy || smaller[0].index < larger[0].index)
  );
}

/** Whether `total` is each row's one game plus some column that could be its handicap. */
export function hasHandicap(total: Column, { numbers: games }: Column, columns: Columns): boolean {
  const rows = games.flatMap((pins, row) => (pins > 0 && total.numbers[row] !== pins ? [row] : []));
  return columns
    .filter(couldBeHandicap)
    .some(({ numbers }) => mostly(rows, (row) => total.numbers[row] === games[row] + numbers[row]));
}
