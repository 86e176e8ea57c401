import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { runProgram } from '../src/program.ts';
import { statusOf } from '../src/terminal/exit-status.ts';

/** Runs the command in this process, on a terminal that is only strings. */
export async function lab(args, input = '', overrides = {}) {
  const chunks = [input].flat().map((chunk) => Buffer.from(chunk));
  const result = { stdout: '', stderr: '' };
  const terminal = {
    interactive: false,
    paint: (_, text) => text,
    print: (text) => void (result.stdout += text),
    warn: (message) => void (result.stderr += `${message}\n`),
    read: async () => chunks.shift(),
    work: (_, task) => task(() => undefined),
    ...overrides,
  };
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const status = await statusOf((given) => runProgram(words, given), terminal);
  return { ...result, status };
}

export const BUILT = join(import.meta.dirname, '../dist/lab.cjs');

/** Starts the built command as a process of its own. */
export function start(args, env = {}, cwd?) {
  const plain = { FORCE_COLOR: undefined, NO_COLOR: undefined, LAB_DICE: undefined };
  const child = spawn(process.execPath, [BUILT, ...args], {
    cwd,
    env: { ...process.env, ...plain, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  // The command may rightly stop reading.
  child.stdin.on('error', () => undefined);
  return {
    child,
    finished: once(child, 'close').then(([status]) => ({ ...output, status })),
    async printed(text) {
      while (!output.stdout.includes(text)) await once(child.stdout, 'data');
    },
  };
}

export function built(args, input = '', env = {}, cwd?) {
  const { child, finished } = start(args, env, cwd);
  child.stdin.end(input);
  return finished;
}

export const lines = (...answers) => `${answers.flat().join('\n')}\n`;
export const STRIKES = new Array(12).fill(10);
export const MISSES = new Array(20).fill(0);
