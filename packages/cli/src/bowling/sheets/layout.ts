import { score, type Game, type Scoring } from '@lab/bowling';
import { isRefusal } from '../../terminal/failure.ts';

export type Cells = readonly string[];

export interface Played {
  readonly name: string | null;
  readonly total: number;
  /** `null` where the sheet has only the total. */
  readonly game: Game | null;
}

export interface Fault {
  readonly code: string;
  readonly message: string;
}

export type Finding = Played | Fault;

/** What one row holds: nothing for a title or a footer. */
export type RowReader = (cells: Cells) => Finding[];

export interface Context {
  readonly scoring: Scoring;
  /** The sheet's first rows. */
  readonly sample: readonly Cells[];
}

/** A layout with a header: gives the reader for the rows under `header`, if it is one of its own. */
export type HeadedLayout = (header: Cells, context: Context) => RowReader | undefined;

/** A layout in which each row speaks for itself. */
export type BareLayout = (context: Context) => RowReader;

export function isPlayed(finding: Finding): finding is Played {
  return 'total' in finding;
}

/** The finished game that `read` gives, or the fault that it runs into. */
export function tryGame(name: string | null, read: () => Game): Finding {
  try {
    const game = read();
    return { name, total: score(game), game };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { code: error.code, message: error.message };
  }
}

export function isBlank(cell = ''): boolean {
  return cell === '' || (cell.length > 1 && /^(#?n\/?a|nan|null)$/i.test(cell));
}

export function isDash(cell: string): boolean {
  return /^[-–—]$/.test(cell);
}

/** Data tools write whole numbers as `7.0`, or `7,0` in some countries. */
export function withoutDecimals(cell: string): string {
  return cell.length > 2 ? cell.replace(/^(\d+)[.,]0{1,2}$/, '$1') : cell;
}

export function isFooter(label = ''): boolean {
  return /^((grand|team) )?(totals?|averages?|avg\.?):?$/i.test(label);
}
