/** A date in a workbook is ISO text, and an empty cell is `''`. */
export type Cell = string | number;

/** A row that is not empty. */
export interface Row<Value extends Cell = Cell> {
  /** Where the row starts, from 1. */
  readonly line: number;
  readonly cells: readonly Value[];
  /** Why the cells cannot be trusted. */
  readonly fault?: string;
}

/** A text, or one tab of a workbook. */
export interface Sheet {
  readonly file: string;
  /** The tab's name. Text has none. */
  readonly sheet?: string;
  /** Set on a tab that the workbook hides, unless `sheet` picked it. */
  readonly hidden?: boolean;
  /** Each iteration starts again from the top. */
  readonly rows: Iterable<Row>;
}

/** What to tell of a file that was read all the same. Its message names options in backticks. */
export interface Notice {
  readonly code: 'invalid-bytes';
  readonly message: string;
}

/** How files are opened. */
export interface OpenOptions {
  /** Of text with no byte order mark, by its name in the Encoding Standard. By default UTF-8. */
  readonly encoding?: string;
  /** The only tab to read: the one with this name, or else with this name in another letter case. */
  readonly sheet?: string;
  /** Told now and then, while rows are iterated, how far through all the files they are: 0 to 1. */
  readonly progress?: (share: number) => void;
}

export const ROWS_PER_REPORT = 4096;
