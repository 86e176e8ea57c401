// What recognition hands to reading: plain data that says what each column of a table holds.
// Columns are indexes from 0.
import type { Layout } from './types.ts';

/** Columns of games' totals, and the column that adds them up. */
export interface Series {
  readonly games: readonly number[];
  readonly sum?: number | undefined;
  /** What the sum may include besides, once or for each game. */
  readonly handicap?: number | undefined;
}

export interface TotalsSource {
  readonly layout: 'totals';
  readonly series: readonly Series[];
}

export type BallsLayout = Exclude<Layout, 'totals' | 'ball-rows'>;

export interface BallsSource {
  readonly layout: BallsLayout;
  /** The columns of each game in a row. */
  readonly games: readonly (readonly number[])[];
  /** The columns under each frame, where a row of running totals may follow a row of marks. */
  readonly frames?: readonly (readonly number[])[] | undefined;
  /** The recorded total, which may include the handicap. It stands in for balls that are missing… */
  readonly total?: number | undefined;
  readonly handicap?: number | undefined;
  /** …unless the caller chose the columns of games. */
  readonly isChosen?: boolean;
}

/** A ball or a frame to each row, so that a game takes many. */
export interface StreamSource {
  readonly layout: 'ball-rows';
  readonly balls: readonly number[];
  readonly frame?: number | undefined;
  /** Whether the fill balls have rows of their own, as frames 11 and 12. */
  readonly hasFillRows?: boolean;
  /** The running total. */
  readonly total?: number | undefined;
}

export type Source = TotalsSource | BallsSource | StreamSource;

export type Names =
  /** Joined with a space and carried down; or one for each ball, which must all agree. */
  | { readonly from: 'columns' | 'balls'; readonly columns: readonly number[] }
  /** The bowler has a column of their own. */
  | { readonly from: 'heading'; readonly columns: readonly number[]; readonly name: string };

/** One table of those that may stand side by side. No column that it leaves out decides anything. */
export interface Panel {
  /** With no columns, a name alone on a row heads the rows below. */
  readonly names: Names;
  readonly source: Source;
  /** Columns headed `Absent` or `Blind`, where a tick marks an absence. */
  readonly flags?: readonly number[];
  /** Columns headed `Status` or `Present`, where a word does. */
  readonly statuses?: readonly number[];
  /** Columns headed `Present`, where a no does too. */
  readonly presences?: readonly number[];
  /** Columns that count games or days, and so say `Total` only on a footer. */
  readonly counters?: readonly number[];
  readonly doubts?: readonly string[];
}

/** How a line of text becomes cells: its name, and then… */
export type LineShape =
  /** …its marks or rolls in one cell, and any recorded total in the next. */
  | { readonly holds: 'game' | 'ball' }
  /** …its numbers, set to the right so that the series of short lines and long ones line up. */
  | { readonly holds: 'totals'; readonly count: number };

export interface Plan {
  /** Empty for a table with no header. */
  readonly headings: readonly string[];
  readonly panels: readonly Panel[];
  readonly lines?: LineShape;
}

/** A table whose games cannot be told. */
export interface Unknown {
  readonly cause: string;
}

export function gameColumnsOf(source: Source): readonly number[] {
  if (source.layout === 'totals') return source.series.flatMap(({ games }) => games);
  return source.layout === 'ball-rows' ? source.balls : source.games.flat();
}
