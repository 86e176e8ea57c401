// Follows someone's program to its end, and stops it at each limit.
import type { EventEmitter } from 'node:events';
import type { Ending, Run } from './ending.ts';
import { memoryOf } from './memory.ts';
import { startFamily, type Family, type Surroundings } from './process-family.ts';
import type { CannotStart } from './starting.ts';
import { timeLimit } from './time-limit.ts';

export const MOST_OUTPUT = 256 * 1024;
const MOST_MEMORY = 1e9;
const STDERR_KEPT = 2000;
/** How long a pipe may stay open once its writers should all be dead. */
const GRACE_MS = 500;
/** How often memory and files are measured, and the most of our time that this may take. */
const MEASURING = { everyMs: 100, share: 0.05 };

export interface End extends Omit<Run, 'stdout'> {
  /** Why it never ran, where only its ending shows that. */
  readonly unstarted: CannotStart | undefined;
}

export interface Watcher {
  /** Ends the family sooner, and says why. */
  readonly stop: (why: Ending) => void;
  readonly ended: Promise<End>;
}

/** Gives a way to cancel. */
function keepMeasuring({ child, workspace }: Family, stop: Watcher['stop']): () => void {
  let isCancelled = false;
  const measure = async (): Promise<void> => {
    const start = performance.now();
    const bytes = await memoryOf(child.pid ?? NaN);
    if (isCancelled) return;
    if (bytes > MOST_MEMORY) stop({ kind: 'memory' });
    else if (workspace?.isOverfull()) stop({ kind: 'disk' });
    const pause = (performance.now() - start) / MEASURING.share;
    timer = setTimeout(
      () => void measure(),
      Math.min(Math.max(MEASURING.everyMs, pause), 5 * MEASURING.everyMs),
    );
  };
  let timer = setTimeout(() => void measure(), MEASURING.everyMs);
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}

export function watch(family: Family): Watcher {
  const { child, kill, workspace } = family;
  let stderr = '';
  let ending: Ending | undefined;
  let grace: NodeJS.Timeout | undefined;
  const stop = (why: Ending): void => {
    // A flood that ends by itself is still one, though its exit is heard of first.
    if (!ending || why.kind === 'flood') ending = why;
    kill();
  };
  const stopMeasuring = keepMeasuring(family, stop);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  child.on('exit', () => {
    stopMeasuring();
    stop(family.ending());
    const closePipes = (): void => {
      for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
    };
    // On a busy machine a timer can be due before what is in the pipes has been read.
    grace = setTimeout(() => setImmediate(closePipes), GRACE_MS);
  });
  const closings = [child, child.stdout, child.stderr].map(
    (each: EventEmitter) => new Promise((resolve) => each.on('close', resolve)),
  );
  const ended = Promise.all(closings).then((): End => {
    clearTimeout(grace);
    if (workspace?.isOverfull()) {
      ending = { kind: 'disk' };
      workspace.clear();
    }
    return { ending: ending ?? family.ending(), stderr, unstarted: family.unstarted(stderr) };
  });
  return { stop, ended };
}

export interface RunOptions extends Surroundings {
  /** A build may say as much as it likes, on either stream. The start of it all is its `stdout`. */
  readonly isBuild?: boolean;
}

/**
 * Runs someone's program in bounded time, memory and room. Nothing of it lives on.
 * @throws `CannotStart`
 */
export async function runSubprocess(
  command: readonly string[],
  input: string,
  seconds: number,
  options: RunOptions = {},
): Promise<Run> {
  const family = await startFamily(command, options);
  const { child } = family;
  const { stop, ended } = watch(family);
  const cancel = timeLimit(seconds, () => {
    stop({ kind: 'hang', seconds });
  });
  let stdout = '';
  const keep = (text: string): void => {
    if (stdout.length + text.length > MOST_OUTPUT && !options.isBuild) stop({ kind: 'flood' });
    if (stdout.length < MOST_OUTPUT) stdout = (stdout + text).slice(0, MOST_OUTPUT);
  };
  child.stdout.setEncoding('utf8').on('data', keep);
  if (options.isBuild) child.stderr.on('data', keep);
  child.stdin.end(input);
  const { ending, stderr, unstarted } = await ended;
  cancel();
  if (unstarted) throw unstarted;
  return { ending, stdout, stderr };
}
