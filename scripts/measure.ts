// What the benchmarks share. Every result is a ratio to a baseline from the same run.
import { spawnSync } from 'node:child_process';

export const LAB = 'packages/cli/dist/lab.cjs';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function milliseconds(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/** Each task's median time in milliseconds. They take turns, so that drift affects all alike. */
export function race(rounds: number, ...tasks: (() => unknown)[]): number[] {
  const times = Array.from({ length: rounds }, () => tasks.map(milliseconds));
  return tasks.map((_, index) => median(times.map((round) => round[index])));
}

/** Runs a fresh Node process and gives its stdout. */
export function node(args: string[], input = ''): string {
  // Loading extra certificates can triple Node's own start-up, which would flatter every ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const options = { input, env, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

export function ms(time: number): string {
  return `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}

/** Prints a figure, and whether it meets its target. */
export function report(
  label: string,
  value: number,
  target: { atLeast: number } | { atMost: number } | null,
  detail: string,
): void {
  let verdict = '';
  if (target) {
    const [bound, met] =
      'atLeast' in target
        ? [`at least ${target.atLeast}`, value >= target.atLeast]
        : [`at most ${target.atMost}`, value <= target.atMost];
    verdict = ` (target ${bound}: ${met ? 'met' : 'MISSED'})`;
  }
  console.log(`  ${label}: ${value.toFixed(2)}${verdict}\n    ${detail}`);
}

/** The most memory that a fresh Node process holds at once. */
export function peakMegabytes(args: string[]): number {
  const probe = `import { writeSync } from 'node:fs';
    process.on('exit', () => writeSync(1, ' ' + process.resourceUsage().maxRSS));`;
  const output = node(['--import', `data:text/javascript,${encodeURIComponent(probe)}`, ...args]);
  return Math.round((Number(output.slice(output.lastIndexOf(' '))) * 1024) / 1e6);
}

/** Repeatable numbers in [0, 1): the Lehmer generator, which is plenty for picking test cases. */
export function seeded(seed: number): () => number {
  let state = (Math.imul(seed, 0x9e3779b1) >>> 2) + 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}
