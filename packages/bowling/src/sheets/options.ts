import { isIterable, isRecord, isWhole } from '@lab/validate';
import { readEach, readRecord, reject } from '../rules/errors.ts';
import { readScoring } from '../rules/options.ts';
import type { Scoring } from '../rules/types.ts';
import type { LeagueColumn, Sheet, SheetOptions } from './types.ts';

/** Headings and column numbers, as the caller gave them. */
export type Choice = readonly (string | number)[];

/** `null` says that no column has the role. */
export type ChosenRoles = Partial<Record<LeagueColumn, string | number | null | undefined>>;

export interface Settings {
  readonly scoring: Scoring;
  readonly names: Choice | undefined;
  readonly games: Choice | undefined;
  readonly roles: ChosenRoles;
  readonly where: readonly { readonly heading: string; readonly value: string }[];
}

/** In the order in which they take their columns. */
export const ROLES = [
  'team',
  'week',
  'opponent',
  'match',
  'lane',
  'average',
  'handicap',
  'blind',
  'game',
] as const;

function readColumn(name: string, column: unknown): string | number {
  if (typeof column === 'string' && column.trim() !== '') return column.trim();
  if (isWhole(column, 1, Infinity)) return column;
  return reject(name, column, 'a heading, or a column number from 1');
}

function readColumns(name: string, value: unknown): Choice | undefined {
  if (value === undefined) return undefined;
  const list = Array.isArray(value) && value.length > 0 ? value : [value];
  return readEach(name, list, (column) => readColumn(name, column));
}

function readWhere(where: unknown = {}): Settings['where'] {
  if (!isRecord(where)) return reject('where', where, 'headings with their values');
  return Object.entries(where).map(([heading, value]) =>
    heading.trim() !== '' && (typeof value === 'string' || Number.isFinite(value))
      ? { heading, value: String(value) }
      : reject(`where.${heading}`, value, 'text or a number, under a heading'),
  );
}

export function readSettings(options: SheetOptions, roles: ChosenRoles = {}): Settings {
  const fields = readRecord('options', options, ['scoring', 'nameColumn', 'gameColumns', 'where']);
  // Absences are marked whatever the roles, so `blind` cannot be turned off.
  for (const [role, column] of Object.entries(readRecord('columns', roles, [...ROLES])))
    if (column !== undefined && (column !== null || role === 'blind'))
      readColumn(`columns.${role}`, column);
  return {
    scoring: readScoring({ scoring: options.scoring }),
    names: readColumns('nameColumn', fields.nameColumn),
    games: readColumns('gameColumns', fields.gameColumns),
    roles,
    where: readWhere(fields.where),
  };
}

export function readRows(rows: unknown): void {
  if (!isIterable(rows)) reject('rows', rows, 'a list of rows');
}

export function readSheetList(sheets: readonly Sheet[]): readonly Sheet[] {
  readEach('sheets', sheets, (sheet) => {
    const { file, rows } = readRecord('a sheet', sheet, ['file', 'sheet', 'hidden', 'rows']);
    if (typeof file !== 'string') reject('file', file, 'text');
    readRows(rows);
  });
  return sheets;
}
