import { existsSync } from 'node:fs';
import { Failure, quote, Status } from '@lab/support';
import { Sandbox } from './sandbox.ts';
import type { Isolation } from './workspace.ts';

/** What a teacher has chosen for other people's programs. */
export interface IsolationOptions {
  readonly sandbox: boolean;
  /** The variables to pass on. */
  readonly env?: readonly string[];
  readonly allowRead?: readonly string[];
}

/**
 * @param hidden - The teacher's files that no program may see.
 * @throws `Failure` if the sandbox is wanted and cannot be had.
 */
export function isolationFor(
  { sandbox, env = [], allowRead = [] }: IsolationOptions,
  hidden: readonly string[],
): Isolation {
  const missing = allowRead.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new Failure(`--allow-read: there is no ${quote(missing)}.`, Status.usage);
  return { sandbox: sandbox ? Sandbox.open(hidden, allowRead) : undefined, variables: env };
}
