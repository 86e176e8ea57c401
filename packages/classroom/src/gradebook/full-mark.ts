// What a column is marked out of, as the export itself states it.
import { Failure, quote, Status } from '@lab/support';
import { isPointsRow, participantIn } from './cells.ts';
import type { Export, Row } from './export-file.ts';

/** Moodle's heading in English, German, French, Spanish and Swedish. */
const MAXIMUM_GRADE =
  /^(maximum (grade|mark)|bestwertung|note maximale|calificación máxima|maximalt betyg)$/i;
/** Moodle's and Brightspace's headings for what is no mark in points. */
const NOT_POINTS =
  /\((percentage|letter|feedback)\)$|^course total \(|(?: (weighted grade|text grade|(scheme|grade) symbol|numerator|denominator))( <.*>)?$/i;
const NOT_A_NUMBER = /^([A-F][+-]?|(in)?complete|pass|fail|[\d.,]+ ?%)$/i;

const IS_CALCULATED = 'is worked out from other columns';
const TAKES_NO_POINTS = 'does not take marks in points';

/** The full mark in a student's row. */
export type FullMark = (row: Row) => number;

/** A system's statement, or why it cannot be used, or nothing if the export is not that system's. */
type Finding = { readonly fullMark: FullMark } | { readonly fault: string } | undefined;

/** Reads `20`, `12,5`, `1,000.00` and `1.000,00`. Whether `1,000` is one or a thousand is open. */
function numberIn(text: string): number {
  if (/^\d+([.,](\d\d?|\d{4,}))?$/.test(text)) return Number(text.replace(',', '.'));
  const isGrouped = /^\d{1,3}([.,\s'’])\d{3}(?!\1)[.,]\d\d$/.test(text);
  return isGrouped ? Number(text.replace(/\D/g, '')) / 100 : NaN;
}

function stated(text: string, fullMark = numberIn(text)): Finding {
  if (fullMark > 0) return { fullMark: () => fullMark };
  if (text === '') return { fault: 'has an empty full mark' };
  return { fault: `has ${quote(text)} for its full mark` };
}

function inCanvas({ rows, column }: Export): Finding {
  const row = rows.find(isPointsRow);
  if (!row) return undefined;
  const cell = row[column] ?? '';
  // `(read only)`, in the teacher's language.
  return cell.startsWith('(') ? { fault: 'is read-only' } : stated(cell);
}

/** `Lab 4 [Total Pts: 20 Score] |66`. Older versions leave out `Score`. */
function inBlackboard({ header, column }: Export): Finding {
  const match = /\[total pts: *(up to )?([^\s\]]*) *([^\]]*)\]/i.exec(header[column]);
  if (!match) {
    const isTranslated = /\] ?\|\d+$/.test(header[column]);
    return isTranslated ? { fault: 'has a full mark that cannot be read' } : undefined;
  }
  const [, upTo, points, display] = match;
  if (upTo) return { fault: IS_CALCULATED };
  if (!/^(score)?$/i.test(display)) return { fault: TAKES_NO_POINTS };
  return stated(points.replace(/,(?=\d{3}\b)/, ''));
}

/** `Lab 4 Points Grade <Numeric MaxPoints:20 Weight:10>`. */
function inBrightspace({ header, column }: Export): Finding {
  const match = /<(\w+) MaxPoints:([^\s>]*)/i.exec(header[column]);
  if (!match) return undefined;
  const [, type, points] = match;
  return /^numeric$/i.test(type) ? stated(points) : { fault: TAKES_NO_POINTS };
}

/** A grading worksheet has the full mark, or a scale's words, in each row, right of the grade. */
function inMoodle({ header, rows, column }: Export): Finding {
  const students = rows.filter((row) => participantIn(row[0]) !== undefined);
  const at = header.findIndex((heading) => MAXIMUM_GRADE.test(heading));
  if (at < 0) return students.length > 0 ? inOtherWorksheet(students, column + 1) : undefined;
  if (at !== column + 1 && !/^grade$/i.test(header[column]))
    return { fault: `is not the one that ${quote(header[at])} belongs to` };
  // Moodle never groups thousands.
  const fullMark: FullMark = (row) => Number((row[at] ?? '').replace(',', '.'));
  const faulty = rows.find(
    (row) => row.some(Boolean) && !(fullMark(row) > 0 && Number.isFinite(fullMark(row))),
  );
  return faulty ? stated(faulty[at] ?? '', NaN) : { fullMark };
}

/** With a heading that we cannot read, the cells show only that the points would be wrong. */
function inOtherWorksheet(students: readonly Row[], at: number): Finding {
  const cell = students[0][at] ?? '';
  if (students.some((row) => row[at] !== cell)) return undefined;
  if (cell.includes('\n')) return { fault: TAKES_NO_POINTS };
  const isNumber = /^\d+([.,]\d+)?$/.test(cell);
  return isNumber ? { fault: `may be out of the ${quote(cell)} beside it` } : undefined;
}

function withoutPoints({ header, rows, column }: Export): Finding {
  const cells = rows.filter((row) => !isPointsRow(row)).map((row) => row[column] ?? '');
  const holdsOnlyWords =
    cells.some((cell) => NOT_A_NUMBER.test(cell)) && !cells.some((cell) => numberIn(cell) >= 0);
  return holdsOnlyWords || NOT_POINTS.test(header[column]) ? { fault: TAKES_NO_POINTS } : undefined;
}

/**
 * `outOf` if it is given, or else the export's own. Gives nothing if neither states one.
 * @throws `Failure` if the column takes no points, or its full mark is 0 or cannot be read.
 */
export function fullMarkOf(book: Export, outOf: number | undefined): FullMark | undefined {
  if (outOf !== undefined) return () => outOf;
  const finding =
    withoutPoints(book) ??
    inBlackboard(book) ??
    inBrightspace(book) ??
    inCanvas(book) ??
    inMoodle(book);
  if (!finding || 'fullMark' in finding) return finding?.fullMark;
  throw new Failure(
    `The gradebook's column ${quote(book.header[book.column])} ${finding.fault}. ` +
      'Choose another column, or give --out-of N to fill this one with marks out of N.',
    Status.usage,
  );
}
