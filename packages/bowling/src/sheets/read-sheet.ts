import { readRows, readSettings, readSheetList } from './options.ts';
import { stepsOfSheets, type Steps } from './steps.ts';
import type { Reading, Sheet, SheetOptions, SheetRow } from './types.ts';

function readingsOf(start: () => Steps): Iterable<Reading> {
  return {
    *[Symbol.iterator](): Generator<Reading> {
      for (const steps of start())
        for (const { readings } of steps) for (const reading of readings) yield reading;
    },
  };
}

/**
 * Finds the tables in a sheet and reads them. Every row that is not empty ends as a table's header,
 * as games, as a problem, or skipped with a reason. It is lazy: it looks about 200 rows ahead, or
 * up to 100,000 cells in a table that could be a copy of another. Rows that can be gone through
 * again may be, to weigh a doubtful table or name against the rest.
 * @throws `invalid-options`, and nothing else: a fault in the sheet is a reading.
 */
export function readSheet(rows: Iterable<SheetRow>, options: SheetOptions = {}): Iterable<Reading> {
  const settings = readSettings(options);
  readRows(rows);
  return readingsOf(() => stepsOfSheets([{ file: '', rows }], settings)[0]);
}

/**
 * The readings of each of several files or tabs. Go through them in order: a table that repeats an
 * earlier one is skipped. So is a tab with no games, if another tab of its file has some.
 * @throws `invalid-options`
 */
export function readSheets(
  sheets: readonly Sheet[],
  options: SheetOptions = {},
): Iterable<Reading>[] {
  const all = stepsOfSheets(readSheetList(sheets), readSettings(options));
  return all.map((steps) => readingsOf(() => steps));
}
