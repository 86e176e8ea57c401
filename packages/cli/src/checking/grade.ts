import { join } from 'node:path';
import { writeAfresh } from '../input/writing.ts';
import { mapInParallel } from '../programs/pool.ts';
import { CannotStart } from '../programs/starting.ts';
import { describeEnding, endedWell } from '../programs/subprocess.ts';
import { notInstalled, unready } from '../submissions/building.ts';
import { prepare, type Preparation, type Ready, type Unready } from '../submissions/prepare.ts';
import { submissionsIn, type Submission } from '../submissions/submissions.ts';
import { Failure } from '../terminal/failure.ts';
import type { Progress, Terminal } from '../terminal/terminal.ts';
import { count, quote } from '../terminal/text.ts';
import { describeUnready, pointsFor, programOf, untried, withNote } from './check.ts';
import type { GradeFlags } from './flags.ts';
import { checkProgram, type Terms } from './engine.ts';
import { openGradebook, printGradebook } from './gradebook.ts';
import { marksAsCsv, marksAsJson, printTable, remarksOn, type Grade } from './marks.ts';
import { describeResult } from './report.ts';
import type { Suite } from './suite.ts';

type Marks = Omit<Grade, 'name'>;

class Grader<Case> {
  private readonly suite: Suite<Case>;
  private readonly preparation: Preparation;
  private readonly terms: Terms;

  constructor(suite: Suite<Case>, preparation: Preparation, flags: GradeFlags) {
    this.suite = suite;
    this.preparation = preparation;
    this.terms = {
      ...flags,
      points: pointsFor(suite, flags.topics),
      shrinks: flags.feedback !== undefined,
    };
  }

  async grade(submission: Submission, progress: Progress): Promise<Grade> {
    const { name, id, late } = submission;
    const prepared = await prepare(submission, this.preparation);
    const marks =
      'cause' in prepared ? this.withoutTrial(prepared) : await this.check(prepared, progress);
    progress(1);
    return { name, id, late, ...marks };
  }

  private withoutTrial(why: Unready): Marks {
    return {
      built: false,
      isUnmarked: why.isTeachers,
      verdicts: untried(this.terms.points, why),
      cause: why.cause,
      feedback: `${describeUnready(why)}\n`,
    };
  }

  private async check(ready: Ready, progress: Progress): Promise<Marks> {
    const { suite, terms } = this;
    const { command, folder } = ready;
    try {
      const result = await checkProgram(suite, programOf(command, folder), terms, progress);
      const mishap = result.verdicts.find(({ fault }) => fault && !endedWell(fault.run))?.fault
        ?.run;
      const occasion = { command, model: suite.model, seed: terms.seed };
      const report = describeResult(withNote(result, ready), occasion, (_, text) => text);
      return {
        built: true,
        verdicts: result.verdicts,
        cause: mishap && `The program ${describeEnding(mishap.ending)}.`,
        feedback: report.replaceAll(folder, '.'),
      };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // A bare name is looked for on this machine's path, and not among the student's files.
      const isTool = error instanceof CannotStart && !/[/\\]/.test(command[0]);
      const why = isTool
        ? { ...notInstalled(command[0]), cause: error.message }
        : unready(error.message);
      return { ...this.withoutTrial(why), built: true };
    } finally {
      ready.dispose();
    }
  }
}

/** Gives whether every file was written. */
function writeFeedback(terminal: Terminal, grades: readonly Grade[], folder: string): boolean {
  // Some disks do not tell Ada from ada.
  const taken = new Set<string>();
  let wroteAll = true;
  for (const { name, feedback } of grades) {
    const stem = name.replace(/[/\\\0]/g, '_');
    let file = `${stem}.txt`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
    if (file !== `${stem}.txt`)
      terminal.warn(
        `Another submission is also named ${quote(name)}, so this one's feedback is ${quote(file)}.`,
      );
    taken.add(file.toLowerCase());
    try {
      writeAfresh(join(folder, file), feedback);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      terminal.warn(error.message);
      wroteAll = false;
    }
  }
  return wroteAll;
}

function describeUnmarked(unmarked: readonly Grade[]): string {
  const causes = new Set(unmarked.map(({ cause }) => cause));
  const heading = `No mark was given to ${count(unmarked.length, 'submission')}, for want of a tool on this machine:`;
  return [heading, ...causes].join('\n  ');
}

export async function runGrade<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  paths: readonly string[],
  how: Pick<Preparation, 'command' | 'handout'>,
  flags: GradeFlags,
): Promise<void> {
  const { gradebook, column = '', feedback, seed } = flags;
  const grader = new Grader(suite, { ...flags, ...how }, flags);
  const book =
    gradebook === undefined ? undefined : await openGradebook(terminal, gradebook, column);
  const submissions = await submissionsIn(paths, (message) => {
    terminal.warn(message);
  });
  const shares = submissions.map(() => 0);
  const grades = await terminal.work('Grading', (progress) =>
    mapInParallel(submissions, (submission, index) =>
      grader.grade(submission, (done) => {
        shares[index] = done;
        progress(shares.reduce((sum, share) => sum + share) / shares.length);
      }),
    ),
  );

  if (book) {
    for (const remark of remarksOn(grades)) terminal.warn(remark);
    printGradebook(terminal, grades, book, flags.outOf);
  } else if (flags.json) terminal.print(marksAsJson(grades, seed));
  else if (flags.csv) terminal.print(marksAsCsv(grades));
  else await printTable(terminal, grades, seed);

  const wroteAll = feedback === undefined || writeFeedback(terminal, grades, feedback);
  const unmarked = grades.filter(({ isUnmarked }) => isUnmarked);
  if (unmarked.length > 0) throw new Failure(describeUnmarked(unmarked));
  if (!wroteAll) throw new Failure('');
}
