import Papa from 'papaparse';
import { printable } from './text.ts';

/** One line of CSV, in which text that a spreadsheet would run as a formula stays text. */
export function csvRow(cells: readonly unknown[]): string {
  const safe = cells.map((cell) => (typeof cell === 'string' ? printable(cell).trim() : cell));
  return `${Papa.unparse([safe], { escapeFormulae: true })}\n`;
}
