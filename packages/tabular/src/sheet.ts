/** A date in a workbook is ISO text, and an empty cell is `''`. */
export type Cell = string | number;

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** Why the cells cannot be trusted. */
  readonly fault?: string;
}

export interface Sheet {
  /** The tab's name. Text has none. */
  readonly sheet?: string;
  /** Without the empty ones. Each iteration starts again from the top. */
  readonly rows: Iterable<Row>;
}

export interface SheetsOptions {
  /** Of text with no byte order mark. By default UTF-8 if it is valid, and else Windows-1252. */
  readonly encoding?: string;
  /** The only tab to read: the one with this name, or else with this name in another letter case. */
  readonly sheet?: string;
  /** Told now and then, while rows are iterated, how far through their sheet they are. */
  readonly progress?: (done: number, total: number) => void;
}

export const ROWS_PER_REPORT = 4096;
