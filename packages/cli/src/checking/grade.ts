import { basename, join, resolve } from 'node:path';
import { causeOf } from '../input/system-errors.ts';
import { writeText } from '../input/writing.ts';
import { mapInParallel } from '../programs/pool.ts';
import { inScratchCopy } from '../programs/scratch.ts';
import { describeEnding, endedWell, runSubprocess } from '../programs/subprocess.ts';
import { Failure } from '../terminal/failure.ts';
import type { Progress, Terminal } from '../terminal/terminal.ts';
import { printable, quote } from '../terminal/text.ts';
import { allFailed, pointsFor, programOf } from './check.ts';
import type { GradeFlags } from './commands.ts';
import { checkProgram, type Terms } from './engine.ts';
import { printGradebook, type Grade } from './gradebook.ts';
import { describeResult, shorten } from './report.ts';
import type { Suite } from './suite.ts';

const COMPILER_LINES = 60;

type Marks = Omit<Grade, 'name'>;

class Grader<Case> {
  private readonly suite: Suite<Case>;
  private readonly command: readonly string[];
  private readonly flags: GradeFlags;
  private readonly terms: Terms;

  constructor(suite: Suite<Case>, command: readonly string[], flags: GradeFlags) {
    this.suite = suite;
    this.command = command;
    this.flags = flags;
    this.terms = {
      ...flags,
      points: pointsFor(suite, flags.topics),
      shrinks: flags.feedback !== undefined,
    };
  }

  async grade(path: string, progress: Progress): Promise<Grade> {
    let built = false;
    const marks = await inScratchCopy(path, async (folder) => {
      const unbuilt = await this.build(folder);
      built = !unbuilt;
      const { feedback, ...rest } = unbuilt ?? (await this.check(folder, progress));
      return { ...rest, feedback: feedback.replaceAll(folder, '.') };
    }).catch((error: unknown) => ({
      ...this.noMarks(
        error instanceof Failure ? error.message : `Cannot read it: ${causeOf(error)}.`,
      ),
      built,
    }));
    progress(1);
    return { name: basename(resolve(path)), ...marks };
  }

  private noMarks(cause: string, details: readonly string[] = []): Marks {
    return {
      built: false,
      verdicts: allFailed(this.terms.points),
      cause,
      feedback: [cause, ...details, ''].join('\n'),
    };
  }

  /** Gives the marks of a submission that does not build. */
  private async build(cwd: string): Promise<Marks | undefined> {
    const { build, buildTimeout } = this.flags;
    if (build === undefined) return undefined;
    const run = await runSubprocess([build], '', buildTimeout, { cwd, shell: true });
    if (endedWell(run)) return undefined;
    const errors = run.stdout
      .trimEnd()
      .split(/\r?\n/)
      .slice(0, COMPILER_LINES)
      .map((line) => printable(shorten(line)));
    return this.noMarks(`The build ${describeEnding(run.ending)}.`, ['', ...errors]);
  }

  private async check(cwd: string, progress: Progress): Promise<Marks> {
    const { suite, command, terms } = this;
    const result = await checkProgram(suite, programOf(command, cwd), terms, progress);
    const mishap = result.verdicts.find(({ fault }) => fault && !endedWell(fault.run))?.fault?.run;
    return {
      built: true,
      verdicts: result.verdicts,
      cause: mishap && `The program ${describeEnding(mishap.ending)}.`,
      feedback: describeResult(
        result,
        { command, model: suite.model, seed: terms.seed },
        (_, text) => text,
      ),
    };
  }
}

function writeFeedback(terminal: Terminal, grades: readonly Grade[], folder: string): void {
  // Some disks do not tell Ada from ada.
  const taken = new Set<string>();
  for (const { name, feedback } of grades) {
    let file = `${name}.txt`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${name} (${copy}).txt`;
    if (file !== `${name}.txt`)
      terminal.warn(
        `Another submission is also named ${quote(name)}, so this one's feedback is ${quote(file)}.`,
      );
    taken.add(file.toLowerCase());
    writeText(join(folder, file), feedback);
  }
}

export async function runGrade<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  paths: readonly string[],
  command: readonly string[],
  flags: GradeFlags,
): Promise<void> {
  const grader = new Grader(suite, command, flags);
  const shares = paths.map(() => 0);
  const grades = await terminal.work('Grading', (progress) =>
    mapInParallel(paths, (path, index) =>
      grader.grade(path, (done) => {
        shares[index] = done;
        progress(shares.reduce((sum, share) => sum + share) / paths.length);
      }),
    ),
  );
  await printGradebook(terminal, grades, flags);
  if (flags.feedback !== undefined) writeFeedback(terminal, grades, flags.feedback);
}
