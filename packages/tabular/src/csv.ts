/** @module @lab/tabular/csv */
import Papa from 'papaparse';

export { csvRows, type CsvOptions } from './delimited.ts';

/** Papa's own pattern misses a formula that runs over two lines. */
const FORMULA = /^[=+\-@\t\r]/;

/** Lines of CSV, in which text that a spreadsheet would run as a formula stays text. */
export function csvOf(rows: readonly (readonly unknown[])[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
