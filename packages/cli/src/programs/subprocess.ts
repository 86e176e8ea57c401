import type { EventEmitter } from 'node:events';
import { count } from '../terminal/text.ts';
import { startFamily, type Family, type Surroundings } from './process-family.ts';
import { crlfFault, type CannotStart } from './starting.ts';
import { timeLimit } from './time-limit.ts';

const MOST_OUTPUT = 256 * 1024;
const STDERR_KEPT = 2000;
/** How long a pipe may stay open once its writers should all be dead. */
const GRACE_MS = 500;
/** How `env` and the shells say that they found no such program. */
const NOT_FOUND = 127;

const SIGNALS: Readonly<Record<string, string | undefined>> = {
  SIGSEGV: 'which usually means an index outside an array or vector',
  SIGABRT: 'which usually means an uncaught exception or a failed assertion',
  SIGFPE: 'which usually means a division by zero',
};

/** As Java, C#, Node, Python, Ruby, Go, Rust, C++ and a shell tell of a crash. */
const STACK_TRACE =
  /^\s+at \S|^\s+File ".*", line \d|Exception in thread|:\d+:in [`']|\.go:\d|panicked at|terminate called|Sanitizer|Segmentation fault|core dumped/m;

export type Ending =
  | { readonly kind: 'exit'; readonly status: number }
  | { readonly kind: 'signal'; readonly signal: string }
  | { readonly kind: 'hang'; readonly seconds: number }
  | { readonly kind: 'flood' };

export interface Run {
  readonly ending: Ending;
  /** The start of a flood, or else all. */
  readonly stdout: string;
  /** Only the end, which is where a crash is explained. */
  readonly stderr: string;
}

export function endedWell({ ending }: Run): boolean {
  return ending.kind === 'exit' && ending.status === 0;
}

export function wasStopped({ ending }: Run): boolean {
  return ending.kind === 'hang' || ending.kind === 'flood';
}

/** A status other than 0 is no crash by itself: a program may choose it. */
export function crashed({ ending, stderr }: Run): boolean {
  return ending.kind === 'exit'
    ? ending.status !== 0 && STACK_TRACE.test(stderr)
    : ending.kind === 'signal';
}

/** Why a script did not start, if its ending shows that only `env` did. */
export function neverStarted(
  ending: Ending,
  program: string,
  cwd?: string,
): CannotStart | undefined {
  return ending.kind === 'exit' && ending.status === NOT_FOUND
    ? crlfFault(program, cwd)
    : undefined;
}

/** To follow "The program". */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case 'exit':
      return `exited with status ${ending.status}`;
    case 'signal':
      return `crashed with ${[ending.signal, SIGNALS[ending.signal]].filter(Boolean).join(', ')}`;
    case 'hang':
      return `was still running after ${count(ending.seconds, 'second')}, and was stopped`;
    case 'flood':
      return 'kept printing, and was stopped';
  }
}

/** Follows a family to its end. `stop` ends it sooner, and says why. */
export function watch({ child, kill }: Family): {
  stop: (why: Ending) => void;
  ended: Promise<Omit<Run, 'stdout'>>;
} {
  let stderr = '';
  let ending: Ending | undefined;
  let grace: NodeJS.Timeout | undefined;
  const stop = (why: Ending): void => {
    // A flood that ends by itself is still one, though its exit is heard of first.
    if (!ending || why.kind === 'flood') ending = why;
    kill();
  };
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  child.on('exit', (status, signal) => {
    stop(signal ? { kind: 'signal', signal } : { kind: 'exit', status: status ?? 1 });
    const closePipes = (): void => {
      for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
    };
    // On a busy machine a timer can be due before what is in the pipes has been read.
    grace = setTimeout(() => setImmediate(closePipes), GRACE_MS);
  });
  const closings = [child, child.stdout, child.stderr].map(
    (each: EventEmitter) => new Promise((resolve) => each.on('close', resolve)),
  );
  const ended = Promise.all(closings).then((): Omit<Run, 'stdout'> => {
    clearTimeout(grace);
    return { ending: ending ?? { kind: 'exit', status: child.exitCode ?? 1 }, stderr };
  });
  return { stop, ended };
}

/**
 * Runs someone's program in bounded time and memory. Nothing of it lives on. A shell line is a build,
 * which may say as much as it likes, on either stream.
 * @throws `CannotStart`
 */
export async function runSubprocess(
  command: readonly string[],
  input: string | ((child: Family['child']) => Promise<void>),
  seconds: number,
  surroundings: Surroundings = {},
): Promise<Run> {
  const family = await startFamily(command, surroundings);
  const { child } = family;
  const { stop, ended } = watch(family);
  const cancel = timeLimit(seconds, () => {
    stop({ kind: 'hang', seconds });
  });
  let stdout = '';
  const keep = (text: string): void => {
    if (stdout.length + text.length > MOST_OUTPUT && !surroundings.shell) stop({ kind: 'flood' });
    if (stdout.length < MOST_OUTPUT) stdout = (stdout + text).slice(0, MOST_OUTPUT);
  };
  child.stdout.setEncoding('utf8').on('data', keep);
  if (surroundings.shell) child.stderr.on('data', keep);
  if (typeof input === 'string') child.stdin.end(input);
  else await input(child);
  const { ending, stderr } = await ended;
  cancel();
  const fault = neverStarted(ending, command[0], surroundings.cwd);
  if (fault) throw fault;
  return { ending, stdout, stderr };
}
