import type { ErrorCode } from '../rules/errors.ts';
import type { Game, Scoring } from '../rules/types.ts';

/** One cell of a sheet. A line of a text file is a row of one cell. */
export type Cell = string | number | null;

/** A row's cells. Where lines were left out above it, or it is damaged, it says so. */
export type SheetRow =
  | readonly Cell[]
  | { readonly line: number; readonly cells: readonly Cell[]; readonly fault?: string | undefined };

/** A file, or one tab of a workbook. Its rows may be gone through more than once. */
export interface Sheet {
  readonly file: string;
  readonly sheet?: string | undefined;
  /** A hidden tab is left out, and named. */
  readonly hidden?: boolean | undefined;
  readonly rows: Iterable<SheetRow>;
}

/** How a table holds its games. More may be added. */
export type Layout =
  | 'totals'
  | 'ball-columns'
  | 'frame-columns'
  | 'frame-points'
  | 'running-totals'
  | 'notation'
  | 'rolls'
  | 'ball-rows';

/** The columns that a league's sheet has besides its names and games. */
export type LeagueColumn =
  ('team' | 'week' | 'opponent' | 'match' | 'lane') | ('average' | 'handicap' | 'blind' | 'game');

/** A game's pins; `null` if it was not bowled; or a blind score, which counts for the team alone. */
export type Score = number | null | { readonly blind: number };

/** Why a row gave no games. More may be added. */
export type SkipReason =
  | ('absent' | 'subtotal' | 'average' | 'handicap' | 'points' | 'summary')
  | ('title' | 'name alone' | 'no games' | 'running totals' | 'padding' | 'after a fault')
  | ('copy' | 'unknown layout' | 'sheet with no games')
  | ('note' | 'filtered' | 'hidden sheet' | 'no evidence');

/** What is wrong with a row, a table or a file. More may be added. */
export type ProblemCode =
  | ErrorCode
  | ('invalid-total' | 'total-mismatch' | 'series-mismatch' | 'invalid-row')
  | ('unknown-layout' | 'unreadable-file' | 'several-seasons' | 'no-such-rows');

/**
 * What is in doubt about a table. More may be added.
 * - `no-names`: no column was taken for the names, though one might hold them.
 * - `other-names`, `other-games`: other columns could be the names, or the games.
 * - `columns-as-bowlers`: each column was taken for a bowler, and might be a game.
 * - `uncounted-columns`: columns that look like scores were left out.
 * - `unexplained-series`: the column headed as the series is not the games' sum.
 * - `possible-total`: a game that equals the sum of those above it was counted.
 * - `series-handicap`: the handicap is for the series, and some do not divide among its games.
 * - `copy-skipped`, `copy-counted`: the table repeats an earlier one.
 */
export type TableNoticeCode =
  | ('no-names' | 'other-names' | 'other-games' | 'columns-as-bowlers' | 'uncounted-columns')
  | ('unexplained-series' | 'possible-total' | 'copy-skipped' | 'copy-counted' | 'series-handicap');

/** A doubt that a person should hear of. The code is stable, and the message is English. */
export interface Notice<Code extends string = TableNoticeCode> {
  readonly code: Code;
  readonly message: string;
  /** The line of the sheet that it is about, where its message names one. */
  readonly line?: number;
}

/** What a caller knows better than the sheet. A column is its heading, or its number from 1. */
export interface SheetOptions {
  /** `traditional` by default. */
  readonly scoring?: Scoring | undefined;
  /** Where the names are. Several columns are joined with a space. */
  readonly nameColumn?: string | number | readonly (string | number)[] | undefined;
  /** Where the games are. */
  readonly gameColumns?: string | number | readonly (string | number)[] | undefined;
  /** Keeps only the rows that have each value under its heading: `{ Season: 2026 }`. */
  readonly where?: Readonly<Record<string, string | number>> | undefined;
}

/** One thing that a sheet turned out to hold. `line` counts its rows from 1, empty ones too. */
export type Reading =
  | {
      /** How the rows from here on are read. */
      readonly kind: 'table';
      readonly line: number;
      readonly layout: Layout;
      /** The headings used. A table with no header has none. */
      readonly names: readonly string[];
      readonly games: readonly string[];
      /** Where a row holds several series, the games in each. */
      readonly seriesLength?: number;
      /** One that arises deep in a long table brings this reading again, with all so far. */
      readonly doubts?: readonly Notice[];
      /** The messages of `doubts`, as one text. */
      readonly notice?: string;
    }
  | {
      readonly kind: 'game';
      readonly line: number;
      readonly name: string | null;
      readonly total: number;
      /** `null` where the sheet does not have the balls. */
      readonly game: Game | null;
    }
  | {
      readonly kind: 'skipped';
      readonly line: number;
      readonly reason: SkipReason;
      /** Given where the row has both a name and scores. With `no evidence`, it is the table's first row. */
      readonly name?: string;
    }
  | {
      readonly kind: 'problem';
      /** `null` when the whole sheet is at fault. */
      readonly line: number | null;
      readonly code: ProblemCode;
      readonly message: string;
    };
