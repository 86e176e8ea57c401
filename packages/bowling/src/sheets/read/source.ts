import type { Cells } from '../cells.ts';
import type { Row } from '../rows.ts';
import type { Reading } from '../types.ts';

/** Whose row it is. */
export interface Owner {
  readonly name: string | null;
  /** Whether the name is on the row itself, and not carried down. */
  readonly isWritten: boolean;
  /** Why its label makes it no bowler's, if it does. */
  readonly excuse: string | null;
}

/** Reads the games of one panel, row by row. */
export interface SourceReader {
  /** Adds what the row holds to `readings`, or gives the reason why it holds no games. */
  read(row: Row, owner: Owner, readings: Reading[]): string | undefined;
  /** A subtitle has come between the rows. */
  divide?(): void;
  /** What is left over at the end of the table. */
  finish?(): Reading[];
}

export const NO_GAMES = 'no games';

export function problem(
  line: number,
  { code, message }: { code: string; message: string },
): Reading {
  return { kind: 'problem', line, code, message };
}

export function pick(cells: Cells, columns: readonly number[]): string[] {
  return columns.map((column) => (column < cells.length ? cells[column] : ''));
}
