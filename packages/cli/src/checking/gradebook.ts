// The teacher's own export, handed back with one column filled.
import {
  fill,
  readExport,
  type MarkResult,
  type Export,
  type FillOptions,
  type Outcome,
  type StudentMark,
} from '@lab/classroom/gradebook';
import { Failure, isRefusal, printable, quote } from '@lab/support';
import { checkEncoding, nameOf, readBytes, tellNotice } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';

export type { StudentMark };

const MOST_BYTES = 20e6;

export async function openGradebook(
  terminal: Terminal,
  path: string,
  column: string,
  encoding?: string,
): Promise<Export> {
  checkEncoding(encoding);
  try {
    return readExport(await readBytes(path, terminal, MOST_BYTES), column, {
      encoding,
      onNotice: (notice) => {
        tellNotice(terminal, nameOf(path), notice);
      },
    });
  } catch (error) {
    if (!(error instanceof Failure) && !isRefusal(error)) throw error;
    const status = error instanceof Failure ? error.status : undefined;
    throw new Failure(
      `${nameOf(path)}: ${error.message.replace('`encoding`', '--encoding')}`,
      status,
    );
  }
}

/** Two students can have one name. */
function whose({ student: { name, id } }: MarkResult): string {
  return id === undefined || id === name ? name : `${name} (${id})`;
}

function withMark(entry: MarkResult): string {
  return `${whose(entry)}: ${entry.mark ?? 'no mark'}`;
}

/** Tells on stderr what became of each mark, and gives the filled export. */
export function fillGradebook(
  terminal: Terminal,
  marks: readonly StudentMark[],
  book: Export,
  options: FillOptions,
): Buffer {
  const { bytes, hasFullMark, entries, leftOver } = fill(marks, book, options);
  const having = (...outcomes: Outcome[]): MarkResult[] =>
    entries.filter(({ outcome }) => outcomes.includes(outcome));
  const tell = (heading: string, lines: readonly string[]): void => {
    if (lines.length > 0) terminal.warn([heading, ...lines.map(printable)].join('\n  '));
  };
  const written = having('written', 'replaced');
  const unmatched = having('unmatched');

  terminal.warn(`Marks written: ${written.length} of ${marks.length}.`);
  if (!hasFullMark && marks.length > 0)
    terminal.warn(
      `The gradebook states no full mark, so the marks are the points, out of ${marks[0].outOf}. Give --out-of N to scale them.`,
    );
  tell('No mark, so left as they were, for you to mark:', having('unmarked').map(whose));
  tell(
    'Already filled, and kept (--overwrite replaces them):',
    having('kept').map((entry) => `${whose(entry)}: ${quote(entry.cell)}, not ${entry.mark ?? ''}`),
  );
  tell(
    'Replaced:',
    having('replaced').map((entry) => `${withMark(entry)}, was ${quote(entry.cell)}`),
  );
  tell('Excused, and kept so:', having('excused').map(whose));
  tell(
    "Written by id, in a row with another name. A group's other members are for you to mark:",
    written.flatMap((entry) =>
      entry.otherName === undefined ? [] : `${withMark(entry)}, for ${entry.otherName}`,
    ),
  );
  tell(
    'Anonymous submissions, which are matched to no row:',
    unmatched.filter(({ student }) => student.anonymous).map(withMark),
  );
  tell(
    'Submissions with no one row of their own in the gradebook:',
    unmatched.filter(({ student }) => !student.anonymous).map(withMark),
  );
  tell('Rows with no submission, left as they were:', leftOver);
  return bytes;
}
