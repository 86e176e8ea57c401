// Gives a program its answers one at a time, as a person would. A program that makes a new reader for
// each question would lose any that were sent ahead, in the buffer of the reader before.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Linux's numbers for `read` and `readv`, and for the `epoll` waits of event loops. */
const SYSTEM_CALLS: Partial<Record<string, { read: number[]; epoll: number[] }>> = {
  x64: { read: [0, 19], epoll: [232, 281] },
  arm64: { read: [63, 65], epoll: [22] },
};
/**
 * An event loop that waits for less has other work to do before it asks, such as a pause for effect.
 * One that is idle may still have a limit: Node wakes after 8 seconds to tidy its heap.
 */
const IDLE_WAIT_MS = 3000;
const LONGEST_POLL_MS = 16;
/** Where a process cannot be watched, it is taken to be asking after a silence this long. */
const SILENCE_MS = { afterOutput: 60, otherwise: 600 };

type Child = ChildProcessWithoutNullStreams;

/** A process may end, or close a file, at any moment. */
function unlessGone<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function fileOf(pid: number, descriptor: number): string | undefined {
  return unlessGone(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`));
}

/** The descriptors that a thread is asleep on until they have something to read. */
function awaitedBy(pid: number, thread: string): number[] {
  const [call, first, , , limit] = readFileSync(
    `/proc/${pid}/task/${thread}/syscall`,
    'utf8',
  ).split(' ');
  const calls = SYSTEM_CALLS[process.arch];
  if (calls?.read.includes(Number(call))) return [Number(first)];
  if (!calls?.epoll.includes(Number(call))) return [];
  // Read without its sign, the -1 of a wait with no limit is the longest of all.
  if (BigInt.asUintN(32, BigInt(limit)) < IDLE_WAIT_MS) return [];
  const watched = readFileSync(`/proc/${pid}/fdinfo/${Number(first)}`, 'utf8');
  return Array.from(watched.matchAll(/^tfd:\s*(\d+)/gm), ([, descriptor]) => Number(descriptor));
}

function isAsleepOn(pipe: string, pid: number): boolean {
  if (fileOf(pid, 0) !== pipe) return false;
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.some((thread) =>
    unlessGone(() => awaitedBy(pid, thread))?.some((each) => fileOf(pid, each) === pipe),
  );
}

/** Writing to a pipe wakes its reader at once, so one that is asleep on it has used all it was sent. */
function byWatching(leader: number | undefined): (() => boolean) | undefined {
  if (leader === undefined || !SYSTEM_CALLS[process.arch]) return undefined;
  const pipe = fileOf(leader, 0);
  if (!pipe || !unlessGone(() => readFileSync(`/proc/${leader}/syscall`))) return undefined;
  return () =>
    isAsleepOn(pipe, leader) ||
    readdirSync('/proc')
      .map(Number)
      .some((pid) => pid > leader && isAsleepOn(pipe, pid));
}

function byListening({ stdout, stderr }: Child): () => boolean {
  let due = performance.now() + SILENCE_MS.otherwise;
  for (const stream of [stdout, stderr])
    stream.on('data', () => (due = performance.now() + SILENCE_MS.afterOutput));
  return () => {
    if (performance.now() < due) return false;
    due = performance.now() + SILENCE_MS.otherwise;
    return true;
  };
}

/** Sends each line of `text` when the program is waiting for it, and then ends its input. */
export function oneAtATime(text: string): (child: Child) => Promise<void> {
  return async (child) => {
    const isAsking = byWatching(child.pid) ?? byListening(child);
    const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
    for (const line of text.match(/.*\n|.+/g) ?? []) {
      for (let ms = 1; !hasEnded() && !isAsking(); ms = Math.min(2 * ms, LONGEST_POLL_MS))
        await sleep(ms);
      if (hasEnded()) break;
      await new Promise((resolve) => child.stdin.write(line, resolve));
    }
    child.stdin.end();
  };
}
