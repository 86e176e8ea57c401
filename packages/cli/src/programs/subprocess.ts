import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { Failure, Status } from '../terminal/failure.ts';
import { launchOf } from './launch.ts';
import { ProcessFamily } from './process-family.ts';
import { quote } from '../terminal/text.ts';

const MOST_OUTPUT = 256 * 1024;
const STDERR_KEPT = 2000;
/** How long a pipe may stay open once its writers should all be dead. */
const GRACE_MS = 500;

export type Ending =
  | { readonly kind: 'exit'; readonly status: number }
  | { readonly kind: 'signal'; readonly signal: string }
  | { readonly kind: 'hang' | 'flood' };

export interface Run {
  readonly ending: Ending;
  /** The start of a flood, or else all. */
  readonly stdout: string;
  /** Only the end, which is where a crash is explained. */
  readonly stderr: string;
}

function cannotStart(program: string, { code, message }: NodeJS.ErrnoException): Failure {
  let cause = `${message}.`;
  if (code === 'EACCES') cause = 'it is not executable. Compile it, or name its interpreter first.';
  if (code === 'ENOENT') {
    cause = 'there is no such program.';
    if (/\s/.test(program)) cause += ' No shell is used, so give its arguments as separate words.';
    else if (!/[/\\]/.test(program)) cause += ` For one in this folder, write ./${program}`;
  }
  return new Failure(`Cannot start ${quote(program)}: ${cause}`, Status.usage);
}

function watch(
  child: ChildProcessWithoutNullStreams,
  family: ProcessFamily,
  timeoutMs: number,
): Promise<Run> {
  let stdout = '';
  let stderr = '';
  let ending: Ending | undefined;
  const stop = (why: Ending): void => {
    // A flood that ends by itself is still one, though its exit is heard of first.
    if (!ending || why.kind === 'flood') ending = why;
    family.kill();
  };
  let timer = setTimeout(stop, timeoutMs, { kind: 'hang' });
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (stdout.length + text.length > MOST_OUTPUT) stop({ kind: 'flood' });
    stdout = (stdout + text).slice(0, MOST_OUTPUT);
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  child.on('exit', (status, signal) => {
    stop(signal ? { kind: 'signal', signal } : { kind: 'exit', status: status ?? 1 });
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
    }, GRACE_MS);
  });
  return new Promise((resolve) => {
    child.on('close', () => {
      clearTimeout(timer);
      resolve({ ending: ending ?? { kind: 'hang' }, stdout, stderr });
    });
  });
}

/** Runs someone's program, with no shell, in bounded time and memory. Nothing of it lives on. */
export async function runSubprocess(
  [program, ...args]: readonly string[],
  input: string,
  timeoutMs: number,
): Promise<Run> {
  const family = new ProcessFamily();
  let child: ChildProcessWithoutNullStreams;
  try {
    const launch = launchOf(program, args);
    child = spawn(launch.file, launch.args, { ...family.spawnOptions, ...launch.options });
    family.leader = child.pid;
    await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
  } catch (error) {
    throw cannotStart(program, error as NodeJS.ErrnoException);
  }
  // A program may stop reading early, and its output will show that.
  child.stdin.on('error', () => undefined).end(input);
  return watch(child, family, timeoutMs);
}
