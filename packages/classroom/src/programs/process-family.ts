import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { attempt } from '@lab/support';
import spawn from 'cross-spawn';
import { atExit } from './cleanup.ts';
import type { Ending } from './ending.ts';
import { ownEnvironment, type Environment } from './environment.ts';
import { realPipes } from './pipes.ts';
import { cannotStart, crlfFault, errorIn, type CannotStart } from './starting.ts';
import { endingOnWindows, treeKiller } from './windows.ts';
import type { Workspace } from './workspace.ts';

const MARK = 'LAB_STARTED_BY';
const WINDOWS = process.platform === 'win32';
/** How `env` and the shells say that they found no such program. */
const NOT_FOUND = 127;
const CRASHES = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'] as const;

let families = 0;

export interface Surroundings {
  /** With none it runs here, as if the user had typed it. */
  readonly workspace?: Workspace | undefined;
  /** Added to what it would get. */
  readonly env?: Readonly<Environment> | undefined;
  /** Whether the command is one line for the system's shell. */
  readonly shell?: boolean;
}

/** A program and all that it starts, which die together, at the latest with this process. */
export interface Family {
  readonly child: ChildProcessWithoutNullStreams;
  readonly workspace: Workspace | undefined;
  readonly kill: () => void;
  /** Once the program has exited. */
  readonly ending: () => Ending;
  /** Once its streams have closed: why it never ran, if it did not. */
  readonly unstarted: (stderr: string) => CannotStart | undefined;
}

function kill(pid: number): void {
  attempt(() => process.kill(pid, 'SIGKILL'));
}

/** On Linux, the processes newer than `leader` that have inherited its mark. */
function marked(leader: number, mark: string): number[] {
  if (process.platform !== 'linux') return [];
  const isMarked = (pid: number): boolean | undefined =>
    attempt(() => readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${mark}\0`));
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > leader && isMarked(pid));
}

/** Gives a way to end a process group, which otherwise happens when this process ends. */
function groupKiller({ pid }: ChildProcess, mark: string, isSandboxed: boolean): () => void {
  if (pid === undefined) return () => undefined;
  return atExit(() => {
    kill(-pid);
    // Nothing can leave a sandbox, or outlive it.
    if (!isSandboxed) marked(pid, mark).forEach(kill);
  });
}

/** Its `close` event does not wait for real pipes, so follow it with `watch`. */
function spawnOnPipes(
  [file, ...args]: readonly string[],
  options: SpawnOptionsWithoutStdio,
  more: readonly 'pipe'[],
): ChildProcessWithoutNullStreams {
  const pipes = realPipes();
  const stdio = [...(pipes?.stdio ?? (['pipe', 'pipe', 'pipe'] as const)), ...more];
  const start = (): ChildProcessWithoutNullStreams =>
    spawn(file, args, { ...options, stdio }) as ChildProcessWithoutNullStreams;
  if (!pipes) return start();
  const abandon = (streams: ReturnType<typeof pipes.connect>): void => {
    pipes.release();
    for (const stream of Object.values(streams)) stream.destroy();
  };
  try {
    const child = start();
    const streams = pipes.connect();
    if (child.pid === undefined) abandon(streams);
    else child.on('exit', pipes.release);
    return Object.assign(child, streams);
  } catch (error) {
    abandon(pipes.connect());
    throw error;
  }
}

/** bubblewrap, like a shell, tells of a signal as a status of 128 and its number. */
function endingOf({ exitCode, signalCode }: ChildProcess, isSandboxed: boolean): Ending {
  const status = exitCode ?? 1;
  if (WINDOWS && signalCode === null) return endingOnWindows(status);
  const signal =
    signalCode ?? CRASHES.find((name) => isSandboxed && status === 128 + constants.signals[name]);
  return signal ? { kind: 'signal', signal } : { kind: 'exit', status };
}

/** bubblewrap reports a status only for a program that it did start, and the program cannot forge that. */
function followStart(child: ChildProcess): () => boolean {
  let report = '';
  child.stdio[3]?.on('data', (text: Buffer) => (report += String(text)));
  return () => child.signalCode !== null || report.includes('"exit-code"');
}

/** @throws `CannotStart` */
export async function startFamily(
  command: readonly string[],
  { workspace, env, shell = false }: Surroundings,
): Promise<Family> {
  const [program] = command;
  const cwd = workspace?.folder;
  const isSandboxed = workspace?.isSandboxed ?? false;
  const mark = `${process.pid}.${++families}`;
  try {
    const words = shell && !WINDOWS ? ['/bin/sh', '-c', program] : command;
    // The family is a process group of its own. Those that leave the group still carry the mark.
    const options = {
      shell: shell && WINDOWS,
      cwd,
      detached: !WINDOWS,
      env: { ...(workspace?.environment() ?? ownEnvironment()), ...env, [MARK]: mark },
    };
    const child = spawnOnPipes(
      workspace?.confine(words) ?? words,
      options,
      isSandboxed ? ['pipe'] : [],
    );
    const killAll = WINDOWS ? treeKiller(child) : groupKiller(child, mark, isSandboxed);
    await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
    // A program may stop reading early, and its output will show that.
    child.stdin.on('error', () => undefined);
    const hasStarted = isSandboxed ? followStart(child) : (): boolean => true;
    return {
      child,
      workspace,
      kill: killAll,
      ending: () => endingOf(child, isSandboxed),
      unstarted(stderr): CannotStart | undefined {
        if (!hasStarted()) return cannotStart(program, errorIn(stderr), cwd);
        return child.exitCode === NOT_FOUND ? crlfFault(program, cwd) : undefined;
      },
    };
  } catch (error) {
    throw cannotStart(program, error as NodeJS.ErrnoException, cwd);
  }
}
