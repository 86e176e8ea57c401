import type { ErrorCode } from '../errors.ts';
import type { Game, Scoring } from '../types.ts';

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

/** Why a row gave no games. More may be added. */
export type SkipReason =
  | ('absent' | 'subtotal' | 'average' | 'handicap' | 'points' | 'summary')
  | ('title' | 'name alone' | 'no games' | 'running totals' | 'padding' | 'after a fault')
  | ('copy' | 'unknown layout' | 'sheet with no games');

/** What is wrong with a row, a table or a file. More may be added. */
export type ProblemCode =
  | ErrorCode
  | ('invalid-total' | 'total-mismatch' | 'series-mismatch' | 'invalid-row')
  | ('unknown-layout' | 'unreadable-file');

/** What a caller knows better than the sheet. A column is its heading, or its number from 1. */
export interface SheetOptions {
  /** `traditional` by default. */
  readonly scoring?: Scoring | undefined;
  /** Where the names are. Several columns are joined with a space. */
  readonly nameColumn?: string | number | readonly (string | number)[] | undefined;
  /** Where the games are. */
  readonly gameColumns?: string | number | readonly (string | number)[] | undefined;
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
      /** Its doubts. One that arises deep in a long table brings this reading again. */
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
      /** Given where the row has both a name and scores. */
      readonly name?: string;
    }
  | {
      readonly kind: 'problem';
      /** `null` when the whole sheet is at fault. */
      readonly line: number | null;
      readonly code: ProblemCode;
      readonly message: string;
    };
