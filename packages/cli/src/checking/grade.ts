// The `grade` subcommand.
import { join } from 'node:path';
import {
  feedbackFiles,
  feedbackOf,
  grade,
  pointsFor,
  type Grade,
  type Check,
} from '@lab/classroom/checks';
import { submissionsIn } from '@lab/classroom/downloads';
import { fullMarkOf } from '@lab/classroom/gradebook';
import { isolationFor, mapInParallel, type Preparation } from '@lab/classroom/programs';
import { count, Failure, Status } from '@lab/support';
import { refuseReplacing, requireWritable, writeAfresh, writeResult } from '../input/writing.ts';
import type { Look, Terminal } from '../terminal/terminal.ts';
import type { GradeFlags } from './flags.ts';
import { fillGradebook, openGradebook } from './gradebook.ts';
import { marksAsCsv, marksAsJson, marksAsTable, remarksOn } from './marks.ts';

/** Gives why any file could not be written. */
function writeFeedback(grades: readonly Grade[], files: readonly string[]): string[] {
  return files.flatMap((file, at) => {
    try {
      writeAfresh(file, feedbackOf(grades[at]));
      return [];
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return error.message;
    }
  });
}

function machineFaults(grades: readonly Grade[]): string[] {
  const causes = grades.filter(({ isMachineFault }) => isMachineFault).map(({ cause }) => cause);
  const heading = `${count(causes.length, 'submission')} got no mark, through a fault of this machine:`;
  return causes.length === 0 ? [] : [[heading, ...new Set(causes)].join('\n  ')];
}

export async function runGrade(
  terminal: Terminal,
  check: Check,
  paths: readonly string[],
  command: Preparation['command'],
  flags: GradeFlags,
): Promise<void> {
  const { gradebook, column = '', feedback, output, seed } = flags;
  const points = pointsFor(check, flags.topics);
  const settings = { ...flags, points, shrinks: feedback !== undefined };
  const book =
    gradebook === undefined
      ? undefined
      : await openGradebook(terminal, gradebook, column, flags.encoding);
  // A column that cannot be filled is refused now, and not after the grading.
  if (book) fullMarkOf(book, flags.outOf);
  const submissions = await submissionsIn(paths, (message) => {
    terminal.warn(message);
  });
  const reports =
    feedback === undefined ? [] : feedbackFiles(submissions).map((file) => join(feedback, file));
  const inputs = [...paths, gradebook].filter((path) => path !== undefined);
  refuseReplacing(inputs, output === undefined ? reports : [output, ...reports]);
  const hidden = [...inputs, feedback, output].filter((path) => path !== undefined);
  const preparation = { ...flags, command, isolation: isolationFor(flags, hidden) };
  if (output !== undefined) requireWritable(output);

  let done = 0;
  const grades = await terminal.work('Grading', (progress) =>
    mapInParallel(submissions, async (submission) => {
      let counted = 0;
      const advance = (share: number): void => {
        done += share - counted;
        counted = share;
        progress(done / submissions.length);
      };
      return grade(check, submission, preparation, settings, advance).finally(() => {
        advance(1);
      });
    }),
  );

  const resultFor = async (screen: Look): Promise<string | Buffer> => {
    if (flags.json) return marksAsJson(grades, seed);
    if (flags.csv) return marksAsCsv(grades);
    if (!book) return marksAsTable(screen, grades, seed);
    for (const remark of remarksOn(grades)) terminal.warn(remark);
    return fillGradebook(terminal, grades, book, flags);
  };
  const faults = [...writeFeedback(grades, reports), ...machineFaults(grades)];
  if (faults.length > 0) terminal.ifCutShort?.(Status.badData);
  if (output === undefined) terminal.print(await resultFor(terminal));
  else writeResult(output, await resultFor({ paint: (_, text) => text }));
  if (faults.length > 0) throw new Failure(faults.join('\n'));
}
