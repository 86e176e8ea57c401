// What the course systems write in a column of marks.
import type { Row } from './export-file.ts';

/** Moodle's dash, and Blackboard's words. `Needs Grading(85.00)` holds an earlier attempt's mark. */
const NOT_MARKED = /^(-?|needs (grading|marking)|in progress)$/i;
const EXCUSED = /^(ex|excused|exempt(ed)?|excluded)$/i;

export function isEmpty(cell: string): boolean {
  return NOT_MARKED.test(cell);
}

export function isExcusal(cell: string): boolean {
  return EXCUSED.test(cell);
}

/** Canvas writes these words in every language. */
export function isPointsRow(row: Row): boolean {
  return row.some((cell) => /^points possible$/i.test(cell));
}

/** The number in Moodle's `Participant 311`, in whatever language. */
export function participantIn(cell = ''): string | undefined {
  return /^\p{L}\D*(\d+)$/u.exec(cell)?.[1];
}
