// Windows has neither signals nor process groups. These stand in for them.
import { execFile, spawnSync, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { atExit } from './cleanup.ts';
import type { Ending } from './ending.ts';

/** The status that a crash leaves, and the signal that the same fault raises elsewhere. */
const CRASHES = new Map([
  [0xc0000005, 'SIGSEGV'], // An access violation
  [0xc00000fd, 'SIGSEGV'], // A stack overflow
  [0xc0000094, 'SIGFPE'], // A division by zero
  [0xc0000095, 'SIGFPE'], // An integer overflow
  [0xc000001d, 'SIGILL'],
  [0x80000003, 'SIGTRAP'],
  [0xc0000374, 'SIGABRT'], // A corrupt heap
  [0xc0000409, 'SIGABRT'], // C's abort()
  [0x40000015, 'SIGABRT'], // The same, in an older C library
  [0xe06d7363, 'SIGABRT'], // An uncaught exception in C++
  [0xe0434352, 'SIGABRT'], // The same in .NET
  [134, 'SIGABRT'], // Node's abort, as when its heap is full
]);
/** The first hexadecimal digit of each of the system's own errors. */
const SYSTEM_ERROR = 0xc;
const TASKKILL_MS = 10_000;

export function endingOnWindows(status: number): Ending {
  const code = `error 0x${status.toString(16).toUpperCase()}`;
  const signal = CRASHES.get(status) ?? (status >>> 28 === SYSTEM_ERROR ? code : undefined);
  // A status has no sign there, so `return -1` arrives as 4294967295.
  return signal ? { kind: 'signal', signal } : { kind: 'exit', status: status | 0 };
}

/** By a bare name, Windows would look first in the current folder, which may hold students' files. */
export function systemTool(name: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}

/**
 * Gives a way to end a program and its descendants, which otherwise happens when this process ends.
 * Only then is `taskkill` waited for. It finds the descendants through the program, so it is of no
 * use once that has exited, when the number may already be another process's.
 */
export function treeKiller(child: ChildProcess): () => void {
  if (child.pid === undefined) return () => undefined;
  const [taskkill, args] = [systemTool('taskkill'), ['/pid', String(child.pid), '/t', '/f']];
  const options = { timeout: TASKKILL_MS };
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const finish = atExit(() => {
    if (isRunning()) spawnSync(taskkill, args, options);
  });
  child.on('exit', finish);
  let killer: ChildProcess | undefined;
  return () => {
    // Where `taskkill` fails, the program itself still ends.
    if (isRunning()) killer ??= execFile(taskkill, args, options, () => child.kill());
  };
}
