import type { Game, Scoring } from '../types.ts';

/** One cell of a sheet. A line of a text file is a row of one cell. */
export type Cell = string | number | null;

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
      readonly layout: string;
      /** The headings used. A table with no header has none. */
      readonly names: readonly string[];
      readonly games: readonly string[];
      /** Where a row holds several series, the games in each. */
      readonly seriesLength?: number;
      /** A doubt that the reader of the results should hear of. */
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
  | { readonly kind: 'skipped'; readonly line: number; readonly reason: string }
  | {
      readonly kind: 'problem';
      /** `null` when the whole sheet is at fault. */
      readonly line: number | null;
      readonly code: string;
      readonly message: string;
    };
