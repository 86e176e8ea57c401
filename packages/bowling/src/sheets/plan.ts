// What recognition hands to reading: plain data that says what each column of a table holds.
// Columns are indexes from 0.
import { cellAt } from './cells.ts';
import type { Layout, LeagueColumn, Notice } from './types.ts';

/** Columns of games' totals, and the column that adds them up. */
export interface SeriesColumns {
  readonly games: readonly number[];
  readonly sum?: number | undefined;
  /** What the sum may include besides, once or for each game. */
  readonly handicap?: number | undefined;
}

export interface TotalsFormat {
  readonly layout: 'totals';
  readonly series: readonly SeriesColumns[];
}

export type BallsLayout = Exclude<Layout, 'totals' | 'ball-rows'>;

export interface BallsFormat {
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
export interface StreamFormat {
  readonly layout: 'ball-rows';
  readonly balls: readonly number[];
  readonly frame?: number | undefined;
  /** Whether the fill balls have rows of their own, as frames 11 and 12. */
  readonly hasFillRows?: boolean;
  /** The running total. */
  readonly total?: number | undefined;
}

export type GameFormat = TotalsFormat | BallsFormat | StreamFormat;

export type Names =
  /** Joined with a space and carried down; or one for each ball, which must all agree. */
  | { readonly from: 'columns' | 'balls'; readonly columns: readonly number[] }
  /** The bowler has a column of their own. */
  | { readonly from: 'heading'; readonly columns: readonly number[]; readonly name: string };

/** The column for a row's team, its week, its lane and so on. */
export type Roles = Partial<Record<LeagueColumn, number>>;

/** The roles that say who played whom, surest first. */
export const PAIRINGS = ['opponent', 'match', 'lane'] as const;

/** One table of those that may stand side by side. No column that it leaves out decides anything. */
export interface Panel {
  /** With no columns, a name alone on a row heads the rows below. */
  readonly names: Names;
  readonly format: GameFormat;
  /** Columns headed `Absent` or `Blind`, where a tick marks an absence. */
  readonly flags?: readonly number[];
  /** Columns headed `Status` or `Present`, where a word does. */
  readonly statuses?: readonly number[];
  /** Columns headed `Present`, where a no does too. */
  readonly presences?: readonly number[];
  /** Columns that count games or days, and so say `Total` only on a footer. */
  readonly counters?: readonly number[];
  /** Unknown if the caller chose a column that the table lacks. */
  readonly roles?: Roles | Unknown;
  /** Whether the sheet's totals add the handicap once, and not for each game. */
  readonly hasSeriesHandicap?: boolean;
  readonly doubts?: readonly Notice[];
}

/** How a line of text becomes cells: its name, and then… */
export type LineShape =
  /** …its marks or rolls in one cell, and any recorded total in the next. */
  | { readonly holds: 'game' | 'ball' }
  /** …its numbers, set to the right so that the series of short lines and long ones line up. */
  | { readonly holds: 'totals'; readonly count: number };

/** What shows that a table's numbers are bowlers' games, from least to most. */
export const EVIDENCE = { against: 0, none: 1, some: 2 } as const;

interface Weighed {
  /** One of `EVIDENCE`. A table without it is never left out, and puts no other out. */
  readonly evidence?: number | undefined;
}

export interface Plan extends Weighed {
  /** Empty for a table with no header. */
  readonly headings: readonly string[];
  readonly panels: readonly Panel[];
  readonly lines?: LineShape;
}

/** A table whose games cannot be told. */
export interface Unknown extends Weighed {
  readonly cause: string;
  /** Whether it seemed to hold games, until they were read. */
  readonly isMisread?: boolean;
}

/** What to call a column, in an account of how its table was read. */
export function headingOf({ headings }: Plan, column: number): string {
  return cellAt(headings, column) || `column ${column + 1}`;
}

export function gameColumnsOf(format: GameFormat): readonly number[] {
  if (format.layout === 'totals') return format.series.flatMap(({ games }) => games);
  return format.layout === 'ball-rows' ? format.balls : format.games.flat();
}
