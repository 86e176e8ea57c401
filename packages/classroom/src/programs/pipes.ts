// Node's `pipe` is a socket, and on Linux a program cannot open /dev/stdin, /dev/stdout or /dev/stderr
// on a socket. Node has no call that makes a real pipe, so these are named ones, from `mkfifo`.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, existsSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starting `mkfifo` costs as much as a short run, so one start serves sixteen. */
const MADE_AT_ONCE = 48;
const KNOCK_MS = 5;
const OWN_FILES = '/proc/self/fd';

/** The reading ends of pipes that are not yet used. Their names are gone from the disk. */
const spare: number[] = [];

export interface Pipes {
  /** The program's ends, for `spawn`. */
  readonly stdio: number[];
  /** Our ends. Call it once, when the program has its own or has failed to start. */
  readonly connect: () => Record<'stdin' | 'stdout' | 'stderr', Socket>;
  /** Call it once, when the program has ended or has failed to start. */
  readonly release: () => void;
}

function restock(): void {
  const folder = mkdtempSync(join(tmpdir(), 'lab-pipes-'));
  try {
    const paths = Array.from({ length: MADE_AT_ONCE }, (_, index) => join(folder, String(index)));
    spawnSync('mkfifo', paths, { stdio: 'ignore' });
    for (const path of paths) spare.push(openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function writerTo(reader: number): number {
  return openSync(`${OWN_FILES}/${reader}`, constants.O_WRONLY | constants.O_NONBLOCK);
}

/** Pipes for one program, or `undefined` where Node's own are as good, or are all that can be had. */
export function realPipes(): Pipes | undefined {
  if (process.platform !== 'linux' || !existsSync(OWN_FILES)) return undefined;
  try {
    if (spare.length < 3) restock();
  } catch {
    return undefined; // With no `mkfifo`, or nowhere to write, most programs still run on sockets.
  }
  const [input, output, errors] = spare.splice(0, 3);
  const [ourInput, ...theirOutputs] = [input, output, errors].map(writerTo);
  let knocking: NodeJS.Timeout | undefined;
  let isReleased = false;
  // To open a named pipe is to wait for a writer, so after the end of input one keeps coming by.
  const knock = (): void => {
    closeSync(writerTo(input));
  };
  return {
    stdio: [input, ...theirOutputs],
    connect: (): ReturnType<Pipes['connect']> => {
      theirOutputs.forEach((end) => {
        closeSync(end);
      });
      const stdin = new Socket({ fd: ourInput, readable: false }).on('close', () => {
        if (!isReleased) knocking = setInterval(knock, KNOCK_MS).unref();
      });
      const [stdout, stderr] = [output, errors].map((fd) => new Socket({ fd, writable: false }));
      return { stdin, stdout, stderr };
    },
    release: (): void => {
      isReleased = true;
      clearInterval(knocking);
      closeSync(input);
    },
  };
}
