// The teacher's own export, handed back with one column filled.
import { nameOf, readBytes } from '../input/files.ts';
import { Failure, isRefusal } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable } from '../terminal/text.ts';
import { readExport, type Export } from './export-file.ts';
import { labelOf, needsALook, type Grade } from './marks.ts';
import { pointsOf } from './report.ts';
import { matchRows, nameInRow } from './roster.ts';

const MOST_BYTES = 20e6;

export async function openGradebook(
  terminal: Terminal,
  path: string,
  column: string,
): Promise<Export> {
  try {
    return readExport(await readBytes(path, terminal, MOST_BYTES), column);
  } catch (error) {
    if (!(error instanceof Failure) && !isRefusal(error)) throw error;
    const status = error instanceof Failure ? error.status : undefined;
    throw new Failure(`${nameOf(path)}: ${error.message}`, status);
  }
}

function markOf({ verdicts }: Grade, scale: number | undefined): number {
  const { points, outOf } = pointsOf(verdicts);
  const mark = scale === undefined || outOf === 0 ? points : (points * scale) / outOf;
  // 1.005 is a hair less in binary, and would be rounded down.
  return Math.round(Number((100 * mark).toFixed(6))) / 100;
}

export function printGradebook(
  terminal: Terminal,
  grades: readonly Grade[],
  book: Export,
  scale: number | undefined,
): void {
  const places = matchRows(
    // A file that was given by its path is known by its name without the ending.
    grades.map(({ name, id }) => ({
      id,
      name: id ? name : name.replace(/\.(zip|c|cc|cpp|java|py|[cm]?js)$/i, ''),
    })),
    book,
  );
  const marks = new Map<number, number>();
  for (const [at, grade] of grades.entries()) {
    const place = places[at];
    if (place !== undefined && !needsALook(grade)) marks.set(place, markOf(grade, scale));
  }
  terminal.print(book.filled(marks));

  const tell = (heading: string, names: readonly string[]): void => {
    if (names.length > 0) terminal.warn([heading, ...names.map(printable)].join('\n  '));
  };
  terminal.warn(`Marks written: ${marks.size} of ${grades.length}.`);
  tell(
    'Left as they were, for you to mark:',
    grades.filter((grade, at) => places[at] !== undefined && needsALook(grade)).map(labelOf),
  );
  tell(
    'Submissions with no one row of their own in the gradebook:',
    grades
      .filter((_, at) => places[at] === undefined)
      .map((grade) => `${labelOf(grade)}: ${needsALook(grade) ? 'no mark' : markOf(grade, scale)}`),
  );
  tell(
    'Rows with no submission, left as they were:',
    book.rows.flatMap((row, at) =>
      places.includes(at) ? [] : (nameInRow(row, book.header) ?? []),
    ),
  );
}
