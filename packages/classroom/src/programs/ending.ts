// How a run ended, and what that says.
import { count } from '@lab/support';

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
  | { readonly kind: 'flood' | 'memory' | 'disk' };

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

/** Whether it went past a limit. */
export function wasStopped({ ending }: Run): boolean {
  return ending.kind !== 'exit' && ending.kind !== 'signal';
}

/** Whether it went past a limit that takes long to reach, so that few such runs can be afforded. */
export function ranAway(run: Run): boolean {
  return wasStopped(run) && run.ending.kind !== 'flood';
}

/** A status other than 0 is no crash by itself: a program may choose it. */
export function crashed({ ending, stderr }: Run): boolean {
  return ending.kind === 'exit'
    ? ending.status !== 0 && STACK_TRACE.test(stderr)
    : ending.kind === 'signal';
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
    case 'memory':
      return 'took over 1 GB of memory, and was stopped';
    case 'disk':
      return 'wrote over 100 MB to files, and was stopped';
  }
}
