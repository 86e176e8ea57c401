import { writeText } from '../input/writing.ts';
import { chooseSeed } from '../options/chance.ts';
import { CannotStart, namesSeveralPrograms } from '../programs/starting.ts';
import { runSubprocess } from '../programs/subprocess.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import type { CheckFlags, TopicPoints } from './commands.ts';
import { checkProgram, type Verdict } from './engine.ts';
import { asGradescope, asJson, asJunit, type Explained } from './formats.ts';
import { describeFailure, describeResult, explainEnding } from './report.ts';
import { topicNames, type Suite } from './suite.ts';
import type { Program } from './trial.ts';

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

export function allFailed(points: ReadonlyMap<string, number>): Verdict[] {
  return Array.from(points, ([name, worth]) => ({
    name,
    points: worth,
    status: 'failed',
    ok: false,
  }));
}

export function programOf(command: readonly string[], cwd?: string): Program {
  return ({ stdin, env }, seconds) => runSubprocess(command, stdin, seconds, { cwd, env });
}

function writeFiles(
  topics: readonly Explained[],
  model: string,
  { gradescope, junit }: CheckFlags,
): void {
  if (gradescope !== undefined) writeText(gradescope, asGradescope(topics));
  if (junit !== undefined) writeText(junit, asJunit(topics, `${model} check`));
}

export async function runCheck<Case>(
  terminal: Terminal,
  suite: Suite<Case>,
  command: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const { model } = suite;
  const points = pointsFor(suite, flags.topics);
  if (namesSeveralPrograms(command)) {
    terminal.warn(
      `Only one program is checked, and the rest are its arguments. To check each of them, use ${model} grade.`,
    );
  }
  const seed = chooseSeed(flags.seed, terminal);
  const terms = { ...flags, seed, points, shrinks: true };
  const result = await terminal
    .work('Checking', (progress) => checkProgram(suite, programOf(command), terms, progress))
    .catch((error: unknown) => {
      // An autograder needs its file most when there is no program to run.
      if (error instanceof CannotStart)
        writeFiles(
          allFailed(points).map((verdict) => ({ ...verdict, output: error.message })),
          model,
          flags,
        );
      throw error;
    });

  terminal.print(
    flags.json
      ? asJson(result, seed)
      : describeResult(result, { command, model, seed }, terminal.paint),
  );
  const explained = result.verdicts.map((verdict) => ({
    ...verdict,
    output: verdict.ok ? '' : describeFailure(verdict, command, true),
  }));
  writeFiles(explained, model, flags);
  const failed = result.verdicts.find(({ ok }) => !ok);
  // The JSON has no key for how the program ended, so that goes to stderr.
  if (failed)
    throw new Failure(flags.json && failed.fault ? explainEnding(failed.fault.run).join('\n') : '');
}
