import { writeText } from '../input/writing.ts';
import { chooseSeed } from '../options/chance.ts';
import { oneAtATime } from '../programs/feeding.ts';
import { CannotStart, namesSeveralPrograms } from '../programs/starting.ts';
import { runSubprocess } from '../programs/subprocess.ts';
import { unready } from '../submissions/building.ts';
import { ownWork } from '../submissions/own-work.ts';
import { prepare, type Preparation, type Ready, type Unready } from '../submissions/prepare.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable, quote } from '../terminal/text.ts';
import type { CheckFlags, TopicPoints } from './flags.ts';
import { checkProgram, type Result, type Verdict } from './engine.ts';
import { asGradescope, asJson, asJunit, type Explained } from './formats.ts';
import { describeFailure, describeResult, explainEnding, shorten } from './report.ts';
import { topicNames, type Suite } from './suite.ts';
import type { Program } from './trial.ts';

const COMPILER_LINES = 60;

/** The points for each topic that was picked, in the suite's order. By default all are, for 1 each. */
export function pointsFor<Case>(
  suite: Suite<Case>,
  picked: TopicPoints | undefined,
): Map<string, number> {
  const names = topicNames(suite);
  const unknown = [...(picked?.keys() ?? [])].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Failure(
      `${quote(unknown)} is not a topic. The topics are ${names.join(', ')}.`,
      Status.usage,
    );
  return new Map(
    names.filter((name) => picked?.has(name) ?? true).map((name) => [name, picked?.get(name) ?? 1]),
  );
}

/** The verdicts on a program that could not be run. */
export function untried(points: ReadonlyMap<string, number>, why: Unready): Verdict[] {
  const status = why.isTeachers || why.isUnclear ? 'unclear' : 'failed';
  return Array.from(points, ([name, worth]) => ({ name, points: worth, status, ok: false }));
}

export function describeUnready({ cause, details }: Unready): string {
  const lines = details.slice(0, COMPILER_LINES).map((line) => printable(shorten(line)));
  return [cause, ...(lines.some(Boolean) ? ['', ...lines] : [])].join('\n');
}

export function withNote(result: Result, { note }: Pick<Ready, 'note'>): Result {
  return note === undefined ? result : { ...result, notes: [note, ...result.notes] };
}

export function programOf(command: readonly string[], cwd?: string): Program {
  return ({ stdin, env, answers }, seconds) =>
    runSubprocess(command, answers ? oneAtATime(stdin) : stdin, seconds, { cwd, env });
}

function writeFiles(
  topics: readonly Explained[],
  model: string,
  { gradescope, junit }: CheckFlags,
): void {
  if (gradescope !== undefined) writeText(gradescope, asGradescope(topics));
  if (junit !== undefined) writeText(junit, asJunit(topics, `${model} check`));
}

/** An autograder needs its file most when there is no program to run. */
function writeUntried<Case>(suite: Suite<Case>, why: Unready, flags: CheckFlags): Verdict[] {
  const verdicts = untried(pointsFor(suite, flags.topics), why);
  const output = describeUnready(why);
  writeFiles(
    verdicts.map((verdict) => ({ ...verdict, output })),
    suite.model,
    flags,
  );
  return verdicts;
}

async function checkReady<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  ready: Pick<Ready, 'command' | 'note'> & { readonly folder?: string },
  flags: CheckFlags,
): Promise<void> {
  const { model } = suite;
  const { command, folder } = ready;
  const points = pointsFor(suite, flags.topics);
  const seed = chooseSeed(flags.seed, terminal);
  const terms = { ...flags, seed, points, shrinks: true };
  const program = programOf(command, folder);
  const found = await terminal
    .work('Checking', (progress) => checkProgram(suite, program, terms, progress))
    .catch((error: unknown) => {
      if (error instanceof CannotStart) writeUntried(suite, unready(error.message), flags);
      throw error;
    });
  const result = withNote(found, ready);
  const local = (text: string): string => (folder ? text.replaceAll(folder, '.') : text);

  terminal.print(
    flags.json
      ? asJson(result, seed)
      : local(describeResult(result, { command, model, seed }, terminal.paint)),
  );
  const explained = result.verdicts.map((verdict) => ({
    ...verdict,
    output: verdict.ok ? '' : local(describeFailure(verdict, command, true)),
  }));
  writeFiles(explained, model, flags);
  const failed = result.verdicts.find(({ ok }) => !ok);
  // The JSON has no key for how the program ended, so that goes to stderr.
  if (failed)
    throw new Failure(flags.json && failed.fault ? explainEnding(failed.fault.run).join('\n') : '');
}

/** Checks a command as it is, in this folder. */
export async function runCheck<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  command: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  if (namesSeveralPrograms(command)) {
    terminal.warn(
      `Only one program is checked, and the rest are its arguments. To check each of them, use ${suite.model} grade.`,
    );
  }
  await checkReady(terminal, suite, { command }, flags);
}

/** Builds source files, a folder or a zip in a scratch folder, and checks the program there. */
export async function runCheckOfWork<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  words: readonly string[],
  flags: CheckFlags & Pick<Preparation, 'handout'>,
): Promise<void> {
  const submission = await ownWork(words, suite.model);
  const prepared = await prepare(submission, flags);
  if (!('cause' in prepared)) {
    await checkReady(terminal, suite, prepared, flags).finally(prepared.dispose);
    return;
  }
  const cause = printable(`${submission.name}: ${prepared.cause}`);
  if (prepared.isTeachers) throw new Failure(`${cause} No mark is given.`);
  const verdicts = writeUntried(suite, prepared, flags);
  const report = describeUnready({ ...prepared, cause });
  if (submission.fault !== undefined && submission.files.length === 0)
    throw new Failure(report, Status.usage);
  terminal.print(
    flags.json
      ? asJson({ verdicts, runs: 0, notes: [] }, chooseSeed(flags.seed, terminal))
      : `${terminal.paint('red', 'Failed:')} ${report}\n`,
  );
  throw new Failure(flags.json ? report : '');
}
