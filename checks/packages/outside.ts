import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { ROOT } from '../libraries.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lab-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** An empty project outside the checkout. */
export function newProject() {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

// `npm run -s` passes this down, and it would silence the results and errors of npm and pnpm.
delete process.env.npm_config_loglevel;

/** Runs a command and gives its stdout and stderr; rejects with all its output if it fails. */
export function start(cwd, [program, ...args], input = '') {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd }, (error, stdout, stderr) => {
      if (error) reject(new Error(error.message + stdout));
      else resolve({ stdout, stderr });
    });
    // A command that reads nothing may have gone before its input is written.
    child.stdin.on('error', () => undefined).end(input);
  });
}

export const run = async (...args) => (await start(...args)).stdout;

export const install = (cwd, ...what) =>
  run(cwd, ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...what]);

// pnpm goes on the PATH, where it looks for itself to build a package from git. That also saves
// asking npx for it each time.
const found = await run(ROOT, ['node', 'scripts/run.js', 'pnpm', 'exec', 'which', 'pnpm']);
process.env.PATH = [dirname(found.trim()), process.env.PATH].join(delimiter);

export const pnpm = (cwd, ...args) => run(cwd, ['pnpm', ...args]);

/** Does the work for each key once, however many tests ask for it. */
export function once(work) {
  const results = new Map();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key);
  };
}
