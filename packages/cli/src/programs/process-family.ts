import { spawnSync, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';

const MARK = 'LAB_STARTED_BY';
const WINDOWS = process.platform === 'win32';

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** On Linux, the processes newer than `leader` that have inherited our mark. */
function marked(leader: number): number[] {
  if (process.platform !== 'linux') return [];
  const isMarked = (pid: number): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${process.pid}\0`);
    } catch {
      return false; // It has gone, or is someone else's.
    }
  };
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > leader && isMarked(pid));
}

/** A program and all that it starts. One family lives at a time, and dies with this process. */
export class ProcessFamily {
  private static latest: ProcessFamily | undefined;
  leader: number | undefined;
  /** The family is a process group of its own. Those that leave the group still carry the mark. */
  readonly spawnOptions: SpawnOptionsWithoutStdio = {
    detached: !WINDOWS,
    env: { ...process.env, [MARK]: String(process.pid) },
  };

  constructor() {
    if (!ProcessFamily.latest) {
      process.on('exit', () => ProcessFamily.latest?.kill());
      // A terminal's signals reach only our own group, and by default would skip the exit event.
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
        process.on(signal, () => process.exit(128 + constants.signals[signal]));
      }
    }
    ProcessFamily.latest = this;
  }

  kill(): void {
    const { leader } = this;
    if (leader === undefined) return;
    this.leader = undefined;
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    else kill(-leader);
    marked(leader).forEach(kill);
  }
}
