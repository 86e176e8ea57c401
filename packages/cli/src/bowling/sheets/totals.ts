import { quote } from '../../terminal/text.ts';
import { bestColumns } from './headings.ts';
import { isBlank, isDash, withoutDecimals, type Cells, type Finding } from './layout.ts';

const GAME_COLUMNS = /^(game|gm|g|score) \d+( score)?$/;
const SINGLE_TOTALS = [
  /^((final|game|scratch|total|bowler|player) ?)?score$|^scratch$/,
  /^(frame|f) 10 score$/,
  /^((game|scratch) ?)?total( ?pins)?$/,
];

/** The columns that hold games' totals. Beside `Game1…`, a `Total` is the sum of a series. */
export function totalColumns(header: Cells): number[] {
  const numberOf = (column: number): number => Number(/\d+/.exec(header[column])?.[0] ?? 0);
  return bestColumns(header, [GAME_COLUMNS, ...SINGLE_TOTALS]).sort(
    (a, b) => numberOf(a) - numberOf(b),
  );
}

/** The game that a cell records by its total alone, if any. */
export function readTotal(name: string | null, cell = ''): Finding[] {
  if (isBlank(cell) || isDash(cell)) return [];
  const digits = withoutDecimals(cell.normalize('NFKC'));
  if (/^\d{1,3}$/.test(digits) && Number(digits) <= 300) {
    return [{ name, total: Number(digits), game: null }];
  }
  const message = `${quote(cell)} is not a total; write a whole number from 0 to 300.`;
  return [{ code: 'invalid-total', message }];
}
