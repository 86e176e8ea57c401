// A class's marks, entered in an export, with an account of what became of each.
import { isEmpty, isExcusal } from './cells.ts';
import type { Export } from './export-file.ts';
import { fullMarkOf } from './full-mark.ts';
import { matchRows, type Student } from './matching.ts';
import { labelsOf } from './roster.ts';

export interface StudentMark extends Student {
  /** `null` is no mark, which changes no cell. */
  readonly points: number | null;
  readonly outOf: number;
}

export interface FillOptions {
  /** The column's full mark, in place of the export's own. */
  readonly outOf?: number | undefined;
  /** Whether to replace what a cell holds, unless that is an excusal. */
  readonly overwrite?: boolean | undefined;
}

export type Outcome = 'written' | 'replaced' | 'kept' | 'excused' | 'unmarked' | 'unmatched';

export interface MarkResult {
  readonly student: StudentMark;
  readonly outcome: Outcome;
  /** Out of the column's full mark. */
  readonly mark: number | null;
  /** What the cell held. */
  readonly cell: string;
  /** The name in the row, where only the id matched. */
  readonly otherName: string | undefined;
}

export interface Filling {
  readonly bytes: Buffer;
  /** Without a full mark, the marks are the points. */
  readonly hasFullMark: boolean;
  readonly entries: readonly MarkResult[];
  /** The names in the rows that no submission was matched to. */
  readonly leftOver: readonly string[];
}

function markOf({ points, outOf }: StudentMark, fullMark: number | undefined): number | null {
  if (points === null) return null;
  // No points out of none is no share of anything.
  if (fullMark !== undefined && outOf === 0) return null;
  const mark = fullMark === undefined ? points : (points * fullMark) / outOf;
  // 1.005 is a hair less in binary, and would be rounded down.
  return Math.round(Number((100 * mark).toFixed(6))) / 100;
}

function outcomeOf(mark: number | null, cell: string, overwrite: boolean): Outcome {
  if (isExcusal(cell)) return 'excused';
  if (mark === null) return 'unmarked';
  if (isEmpty(cell)) return 'written';
  return overwrite ? 'replaced' : 'kept';
}

/** @throws `Failure` as `fullMarkOf` does. */
export function fill(
  students: readonly StudentMark[],
  book: Export,
  options: FillOptions,
): Filling {
  const fullMark = fullMarkOf(book, options.outOf);
  const matches = matchRows(students, book);
  const labels = labelsOf(book);
  const anyRow = book.rows.find((row) => row.some(Boolean)) ?? [];
  const marks = new Map<number, number>();
  const entries = students.map((student, at): MarkResult => {
    const match = matches[at];
    const row = match ? book.rows[match.place] : anyRow;
    const mark = markOf(student, fullMark?.(row));
    if (!match) return { student, outcome: 'unmatched', mark, cell: '', otherName: undefined };
    const cell = row[book.column] ?? '';
    const outcome = outcomeOf(mark, cell, options.overwrite ?? false);
    if (mark !== null && (outcome === 'written' || outcome === 'replaced'))
      marks.set(match.place, mark);
    const otherName = match.isByIdAlone ? labels[match.place] : undefined;
    return { student, outcome, mark, cell, otherName };
  });
  const taken = new Set(matches.map((match) => match?.place));
  return {
    bytes: book.filled(marks),
    hasFullMark: fullMark !== undefined,
    entries,
    leftOver: labels.flatMap((label, place) => (taken.has(place) ? [] : (label ?? []))),
  };
}
