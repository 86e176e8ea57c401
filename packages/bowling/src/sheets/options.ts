import { isIterable, isWhole } from '@lab/validate';
import { readEach, readRecord, reject } from '../errors.ts';
import { readScoring } from '../options.ts';
import type { Scoring } from '../types.ts';
import type { Sheet, SheetOptions } from './types.ts';

/** Headings and column numbers, as the caller gave them. */
export type Choice = readonly (string | number)[];

export interface Settings {
  readonly scoring: Scoring;
  readonly names: Choice | undefined;
  readonly games: Choice | undefined;
}

function readColumns(name: string, value: unknown): Choice | undefined {
  if (value === undefined) return undefined;
  const list = Array.isArray(value) && value.length > 0 ? value : [value];
  return readEach(name, list, (column) => {
    if (typeof column === 'string' && column.trim() !== '') return column.trim();
    return isWhole(column, 1, Infinity)
      ? column
      : reject(name, column, 'a heading, or a column number from 1');
  });
}

export function readSettings(options: SheetOptions): Settings {
  const fields = readRecord('options', options, ['scoring', 'nameColumn', 'gameColumns']);
  return {
    scoring: readScoring({ scoring: options.scoring }),
    names: readColumns('nameColumn', fields.nameColumn),
    games: readColumns('gameColumns', fields.gameColumns),
  };
}

export function readRows(rows: unknown): void {
  if (!isIterable(rows)) reject('rows', rows, 'a list of rows');
}

export function readSheetList(sheets: readonly Sheet[]): readonly Sheet[] {
  readEach('sheets', sheets, (sheet) => {
    const { file, rows } = readRecord('a sheet', sheet, ['file', 'sheet', 'rows']);
    if (typeof file !== 'string') reject('file', file, 'text');
    readRows(rows);
  });
  return sheets;
}
