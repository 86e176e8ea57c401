// Makes every npm script work on a fresh clone that has only Node and npm.
//
//   run.js build [PACKAGE…]   builds the packages that are stale
//   run.js lab [ARG…]         runs the lab command, in the folder where npm was called
//   run.js TOOL [ARG…]        runs pnpm, or a tool that the workspace depends on
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');
const packages = readdirSync(join(root, 'packages')).filter((name) => !name.startsWith('.'));
const pnpm = ['npx', '--yes', /pnpm@[\d.]+/.exec(read('package.json'))?.[0] ?? 'pnpm'];

// An outer `npm install -g` or `npx` passes these down, and they would redirect the inner npx.
const inherited = /^npm_config_(global|force|location|package|call)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !inherited.test(key)));
env.PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);

/** @type {(path: string) => string} */
function read(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
}

/**
 * Runs a command, and exits if it fails. By default it leaves stdin and stdout to the game.
 * @param {string[]} command
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {void}
 */
function run([program, ...args], cwd = root, stdio = ['ignore', 2, 2]) {
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { cwd, env, stdio, shell });
  if (error) process.stderr.write(`Cannot run ${program}: ${error.message}\n`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(path: string) => number} */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/** @type {() => void} */
function install() {
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  const unattended = ['--config.confirmModulesPurge=false', '--config.updateNotifier=false'];
  run([...pnpm, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false', ...unattended]);
}

/** @type {(name: string) => void} */
function build(name) {
  const folder = join(root, 'packages', name);
  const stamp = join(folder, 'node_modules', '.built');
  const inputs = [
    ...['pnpm-lock.yaml', 'tsconfig.base.json', 'tsup.library.ts'].map((file) => join(root, file)),
    ...['package.json', 'tsup.config.ts'].map((file) => join(folder, file)),
    ...packages.map((other) => join(root, 'packages', other, 'src')),
  ];
  const built = existsSync(join(folder, 'dist')) ? lastChange(stamp) : 0;
  if (inputs.every((input) => lastChange(input) < built)) return;
  process.stderr.write(`Building @lab/${name}\n`);
  run(['tsup', '--silent'], folder);
  writeFileSync(stamp, '');
}

const [tool, ...args] = process.argv.slice(2);
if (tool !== 'pnpm') install();

if (tool === 'build') {
  for (const name of args.length > 0 ? args : packages) build(name);
} else if (tool === 'lab') {
  build('cli');
  const lab = join(root, 'packages', 'cli', 'dist', 'lab.cjs');
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv.splice(1, 2, lab);
  await import(pathToFileURL(lab).href);
} else {
  run([...(tool === 'pnpm' ? pnpm : [tool]), ...args], root, 'inherit');
}
