import { reject } from '../errors.ts';
import { readSettings, type Settings } from './options.ts';
import { TableReader } from './read/table.ts';
import { Finder, NO_GAMES } from './recognise/finder.ts';
import { Rows } from './rows.ts';
import type { Cell, Reading, SheetOptions } from './types.ts';

function unknownLayout(line: number | null, message: string): Reading {
  return { kind: 'problem', line, code: 'unknown-layout', message };
}

function* readings(rows: Rows, settings: Settings): Generator<Reading, void> {
  const finder = new Finder(rows, settings);
  let reader: TableReader | undefined;
  let unknown: { readonly line: number; readonly cause: string } | undefined;
  let tables = 0;
  let anyResult = false;
  for (let row = rows.peek(); row; row = rows.peek()) {
    const found = finder.tableAt(row);
    if (found) {
      if (reader) yield* reader.finish();
      if (unknown) yield unknownLayout(unknown.line, unknown.cause);
      const { table, isHeader, heading } = found;
      tables++;
      unknown = 'cause' in table ? { line: row.line, cause: table.cause } : undefined;
      reader =
        'cause' in table ? undefined : new TableReader(table, rows, settings.scoring, heading);
      if (reader) yield* reader.describe(row.line);
      if (reader && isHeader) {
        rows.take();
        continue;
      }
    }
    rows.take();
    if (!reader) {
      yield { kind: 'skipped', line: row.line, reason: unknown ? 'unknown layout' : 'title' };
      continue;
    }
    for (const reading of reader.read(row)) {
      anyResult ||= reading.kind !== 'skipped' || reading.reason === 'absent';
      yield reading;
    }
  }
  const unfinished = reader?.finish() ?? [];
  yield* unfinished;
  if (unknown) yield unknownLayout(tables > 1 ? unknown.line : null, unknown.cause);
  else if (!anyResult && unfinished.length === 0) yield unknownLayout(null, NO_GAMES);
}

/**
 * Finds the tables in a sheet and reads them. Every row that is not empty ends as a table's header,
 * as games, as a problem, or skipped with a reason. It is lazy, and looks about 200 rows ahead.
 * @throws `invalid-options`, and nothing else: a fault in the sheet is a reading.
 */
export function readSheet(
  rows: Iterable<readonly Cell[]>,
  options: SheetOptions = {},
): Iterable<Reading> {
  const settings = readSettings(options);
  if (typeof rows === 'string' || !(Symbol.iterator in Object(rows)))
    reject('rows', rows, 'a list of rows');
  return { [Symbol.iterator]: () => readings(new Rows(rows), settings) };
}
