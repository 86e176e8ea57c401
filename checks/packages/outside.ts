import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty project outside the checkout. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  folders.push(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** Runs a command and gives its stdout; throws with all its output if it fails. */
export function run(cwd, [program, ...args], input = '') {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    encoding: 'utf8',
  });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

export const install = (cwd, ...what) =>
  run(cwd, ['npm', 'install', '--no-audit', '--no-fund', ...what]);
export const pnpm = (cwd, ...args) => run(cwd, ['node', 'scripts/run.js', 'pnpm', ...args]);
