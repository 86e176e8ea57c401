import type { Panel, Plan, Unknown } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Notice, ProblemCode, Reading, SkipReason } from '../types.ts';

/** What kind of row it is, and whose. */
export interface Owner {
  readonly name: string | null;
  /** Whether the name is on the row itself, and not carried down. */
  readonly isWritten: boolean;
  /** Why it is no bowler's row, if it is not. */
  readonly skipReason?: SkipReason | undefined;
  /** Whether the name stands in for whoever is missing. */
  readonly isPlaceholder?: boolean;
  /** Why nobody can tell whose it is. */
  readonly fault?: string | undefined;
  readonly doubt?: Notice | undefined;
}

/** A title which says that the games under it are listed again: with handicap, or as the best. */
export interface Listing {
  readonly kind: 'handicap' | 'summary';
  /** Whether it has one meaning. `The Best` and `Game 1 (handicap)` may head new games. */
  readonly isPlain: boolean;
  /** Tells it from every other title. */
  readonly place: string;
}

/** What came of one row in one panel. */
export interface RowStep {
  readonly row: Row;
  readonly plan: Plan;
  readonly panel: Panel;
  readonly owner: Owner;
  readonly listing?: Listing;
  readings: Reading[];
}

export type Step = RowStep | { readonly readings: readonly Reading[]; readonly refused?: Unknown };

/** Reads the games of one panel, row by row. */
export interface GamesReader {
  /** Adds what the row holds to `readings`, or gives the reason why it holds no games. */
  read(row: Row, owner: Owner, readings: Reading[]): SkipReason | undefined;
  /** What is left over at the end of the table. */
  finish?(): Reading[];
}

export function problem(
  line: number | null,
  { code, message }: { code: ProblemCode; message: string },
): Reading {
  return { kind: 'problem', line, code, message };
}

export function skipped(line: number, reason: SkipReason): Reading {
  return { kind: 'skipped', line, reason };
}

export function totalMismatch(line: number, recorded: number, scored: number): Reading {
  const message = `The recorded total is ${recorded}, but the balls score ${scored}.`;
  return problem(line, { code: 'total-mismatch', message });
}
