import {
  asGradescope,
  asJson,
  asJunit,
  describeFailure,
  describeNotRun,
  describeResult,
  explainEnding,
  pointsFor,
  untried,
  type Explained,
  type Check,
  type Subject,
  type Verdict,
} from '@lab/classroom/checks';
import { ownWork } from '@lab/classroom/downloads';
import { CannotStart, namesSeveralPrograms, NotRun, prepare } from '@lab/classroom/programs';
import { Failure, isDirectory, printable, Status } from '@lab/support';
import { refuseReplacing, writeResult } from '../input/writing.ts';
import { chooseSeed } from '../options/chance.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { CheckFlags } from './flags.ts';

function writeFiles(
  topics: readonly Explained[],
  model: string,
  { gradescope, junit }: CheckFlags,
): void {
  if (gradescope !== undefined) writeResult(gradescope, asGradescope(topics));
  if (junit !== undefined) writeResult(junit, asJunit(topics, `${model} check`));
}

function keepInputs(words: readonly string[], { gradescope, junit }: CheckFlags): void {
  const outputs = [gradescope, junit].filter((path) => path !== undefined);
  // A report from an earlier check may well lie in the folder that is checked.
  refuseReplacing(
    words.filter((word) => !isDirectory(word)),
    outputs,
  );
}

/** An autograder needs its file most when there is no program to run. */
function writeUntried(check: Check, why: NotRun, flags: CheckFlags): Verdict[] {
  const verdicts = untried(
    pointsFor(check, flags.topics),
    why.blame === 'submission' ? 'failed' : 'unclear',
  );
  const output = describeNotRun(why);
  writeFiles(
    verdicts.map((verdict) => ({ ...verdict, output })),
    check.model,
    flags,
  );
  return verdicts;
}

async function checkReady(
  terminal: Terminal,
  check: Check,
  ready: Subject,
  flags: CheckFlags,
): Promise<undefined> {
  const { model } = check;
  const { command, isCompiled, workspace, notes = [] } = ready;
  const points = pointsFor(check, flags.topics);
  const seed = chooseSeed(flags.seed, terminal);
  const settings = { ...flags, seed, points, shrinks: true };
  const found = await terminal
    .work('Checking', (progress) => check.run(ready, settings, progress))
    .catch((error: unknown) => {
      if (error instanceof CannotStart)
        writeUntried(check, new NotRun(error.message, 'submission'), flags);
      throw error;
    });
  const result = { ...found, notes: [...notes, ...found.notes] };
  const local = (text: string): string =>
    workspace ? text.replaceAll(workspace.folder, '.') : text;

  terminal.print(
    flags.json
      ? asJson(result, seed)
      : local(describeResult(result, { command, isCompiled, model, seed }, terminal.paint)),
  );
  const explained = result.verdicts.map((verdict) => ({
    ...verdict,
    output: verdict.ok ? '' : local(describeFailure(verdict, ready, true)),
  }));
  writeFiles(explained, model, flags);
  const failed = result.verdicts.find(({ ok }) => !ok);
  // The JSON has no key for how the program ended, so that goes to stderr.
  if (failed)
    throw new Failure(flags.json && failed.fault ? explainEnding(failed.fault.run).join('\n') : '');
}

/** Checks a command as it is, in this folder. */
export async function runCheck(
  terminal: Terminal,
  check: Check,
  command: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  keepInputs(command, flags);
  if (namesSeveralPrograms(command)) {
    terminal.warn(
      `Only one program is checked, and the rest are its arguments. To check each of them, use ${check.model} grade.`,
    );
  }
  await checkReady(terminal, check, { command }, flags);
}

/** Builds source files, a folder or a zip in a scratch folder, and checks the program there. */
export async function runCheckOfWork(
  terminal: Terminal,
  check: Check,
  words: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  keepInputs(words, flags);
  const submission = await ownWork(words, check.model);
  const ready = await prepare(submission, { ...flags, equip: check.equip });
  const why =
    ready instanceof NotRun
      ? ready
      : await checkReady(terminal, check, ready, flags)
          .catch((error: unknown) => {
            if (error instanceof NotRun) return error;
            throw error;
          })
          .finally(ready.workspace.dispose);
  if (!why) return;
  const name = printable(submission.name);
  if (why.blame === 'machine') throw new Failure(`${name}: ${why.message} No mark is given.`);
  const verdicts = writeUntried(check, why, flags);
  const report = `${name}: ${describeNotRun(why)}`;
  if (submission.fault !== undefined && submission.files.length === 0)
    throw new Failure(report, Status.usage);
  terminal.print(
    flags.json
      ? asJson({ verdicts, runs: 0, notes: [why.message] }, chooseSeed(flags.seed, terminal))
      : `${terminal.paint('red', 'Failed:')} ${report}\n`,
  );
  throw new Failure(flags.json ? report : '');
}
