import { printable } from '@lab/support';
import { csvOf } from '@lab/tabular/csv';

/** One line of CSV that is safe both on a terminal and in a spreadsheet. */
export function csvRow(cells: readonly unknown[]): string {
  const safe = cells.map((cell) => (typeof cell === 'string' ? printable(cell).trim() : cell));
  return csvOf([safe]);
}
