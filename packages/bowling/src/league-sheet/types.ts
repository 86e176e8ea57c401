import type { MatchProblem, Season, Series } from '../league/types.ts';
import type { ProblemCode, Reading, SheetOptions } from '../sheets/types.ts';

/** The columns that a league's sheet has besides its names and games. */
export type LeagueColumn =
  ('team' | 'week' | 'opponent' | 'match' | 'lane') | ('average' | 'handicap' | 'blind' | 'game');

/** What a caller knows better than the sheet. A column is its heading, or its number from 1. */
export interface LeagueOptions extends SheetOptions {
  /** `null` says that there is no such column, whatever a heading suggests. `blind` does not take it. */
  readonly columns?:
    Readonly<Partial<Record<LeagueColumn, string | number | null | undefined>>> | undefined;
}

export interface Place {
  readonly file: string;
  readonly sheet?: string | undefined;
  /** `null` when the whole sheet is at fault. */
  readonly line: number | null;
}

/** Something wrong in a sheet. It has a `week` and a `team` where it bears on one match. */
export interface LeagueProblem extends Place {
  readonly code: ProblemCode | MatchProblem['code'] | 'too-many-teams';
  readonly message: string;
  readonly week?: string;
  readonly team?: string;
  readonly opponent?: string | null;
  /** All who share a match, where they are too many. */
  readonly teams?: readonly string[];
}

/** What some sheets hold of a league. */
export interface League {
  /** Week by week. */
  readonly series: readonly Series[];
  /** Where each of `series` begins. */
  readonly places: readonly Place[];
  readonly weeks: readonly string[];
  /** Whether the sheets say who played whom. If not, there are no points. */
  readonly isPaired: boolean;
  /** How each sheet was read: its tables and skipped rows, and the headings used for the league. */
  readonly accounts: readonly {
    readonly file: string;
    readonly sheet?: string | undefined;
    readonly readings: readonly Extract<Reading, { kind: 'table' | 'skipped' }>[];
    readonly columns: Readonly<Partial<Record<LeagueColumn, string>>>;
  }[];
  readonly problems: readonly LeagueProblem[];
  readonly notices: readonly string[];
}

/** A season as it stood after some week, with each problem at its file and line. */
export interface WeeklySheet extends Omit<Season, 'problems'> {
  readonly problems: readonly LeagueProblem[];
}
