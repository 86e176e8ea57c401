// What `check` and `grade` need of an exercise, whichever way it tries a program.
import { Failure, quote, Status, type Progress } from '@lab/support';
import type { Equip, Ready } from '../programs/prepare.ts';
import { checkProgram, type CheckSettings, type Result } from './engine.ts';
import { programOf } from './running.ts';
import { topicNames, type Suite } from './suite.ts';

/** A command that was given as it is has no workspace. */
export type Subject = Pick<Ready, 'command'> & Partial<Ready>;

export interface Check {
  /** What a program that passes agrees with. */
  readonly model: string;
  readonly topics: readonly string[];
  readonly equip?: Equip;
  readonly run: (subject: Subject, settings: CheckSettings, progress: Progress) => Promise<Result>;
}

/** A check that gives a program the whole of each input at once. */
export function checkOf<Case>(suite: Suite<Case>): Check {
  return {
    model: suite.model,
    topics: topicNames(suite),
    run: ({ command, workspace }, settings, progress) =>
      checkProgram(suite, programOf(command, workspace), settings, progress),
  };
}

/** The points for each topic that was picked, in the check's order. By default all are, for 1 each. */
export function pointsFor(
  { topics }: Check,
  picked?: ReadonlyMap<string, number>,
): Map<string, number> {
  const unknown = [...(picked?.keys() ?? [])].find((name) => !topics.includes(name));
  if (unknown !== undefined)
    throw new Failure(
      `${quote(unknown)} is not a topic. The topics are ${topics.join(', ')}.`,
      Status.usage,
    );
  return new Map(
    topics
      .filter((name) => picked?.has(name) ?? true)
      .map((name) => [name, picked?.get(name) ?? 1]),
  );
}
