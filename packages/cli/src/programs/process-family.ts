import {
  spawn,
  spawnSync,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { atExit } from './cleanup.ts';
import { launchOf, type Launch } from './launch.ts';
import { realPipes } from './pipes.ts';
import { cannotStart } from './starting.ts';

const MARK = 'LAB_STARTED_BY';
const WINDOWS = process.platform === 'win32';

let families = 0;

export interface Surroundings {
  readonly cwd?: string | undefined;
  /** Added to our own. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Whether the command is one line for the system's shell. */
  readonly shell?: boolean;
}

/** A program and all that it starts, which die together, at the latest with this process. */
export interface Family {
  readonly child: ChildProcessWithoutNullStreams;
  readonly kill: () => void;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** On Linux, the processes newer than `leader` that have inherited its mark. */
function marked(leader: number, mark: string): number[] {
  if (process.platform !== 'linux') return [];
  const isMarked = (pid: number): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${mark}\0`);
    } catch {
      return false; // It has gone, or is someone else's.
    }
  };
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > leader && isMarked(pid));
}

/** Its `close` event does not wait for real pipes, so follow it with `watch`. */
function spawnOnPipes(
  { file, args }: Launch,
  options: SpawnOptionsWithoutStdio,
): ChildProcessWithoutNullStreams {
  const pipes = realPipes();
  if (!pipes) return spawn(file, args, options);
  const abandon = (streams: ReturnType<typeof pipes.connect>): void => {
    pipes.release();
    for (const stream of Object.values(streams)) stream.destroy();
  };
  try {
    const child = spawn(file, args, { ...options, stdio: pipes.stdio });
    const streams = pipes.connect();
    if (child.pid === undefined) abandon(streams);
    else child.on('exit', pipes.release);
    return Object.assign(child, streams) as ChildProcessWithoutNullStreams;
  } catch (error) {
    abandon(pipes.connect());
    throw error;
  }
}

/** @throws `CannotStart` */
export async function startFamily(
  [program, ...args]: readonly string[],
  { cwd, env, shell }: Surroundings,
): Promise<Family> {
  const mark = `${process.pid}.${++families}`;
  let leader: number | undefined;
  const killAll = atExit(() => {
    if (leader === undefined) return;
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    else kill(-leader);
    marked(leader, mark).forEach(kill);
  });
  try {
    const launch = shell
      ? { file: program, args, options: { shell } }
      : launchOf(program, args, cwd);
    // The family is a process group of its own. Those that leave the group still carry the mark.
    const options = {
      ...launch.options,
      cwd,
      detached: !WINDOWS,
      // Colour that was asked of us would be noise in what we read.
      env: { ...process.env, FORCE_COLOR: undefined, ...env, [MARK]: mark },
    };
    const child = spawnOnPipes(launch, options);
    leader = child.pid;
    await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
    // A program may stop reading early, and its output will show that.
    child.stdin.on('error', () => undefined);
    return { child, kill: killAll };
  } catch (error) {
    killAll();
    throw cannotStart(program, error as NodeJS.ErrnoException, cwd);
  }
}
