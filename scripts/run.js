// Makes every npm script work on a fresh clone that has only Node and npm.
//
//   run.js build [PACKAGE…]   builds the packages that are stale
//   run.js lab [ARG…]         runs the lab command, in the folder where npm was called
//   run.js TOOL [ARG…]        runs pnpm, or a tool that the workspace depends on
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { exclusively } from './lock.js';

const root = join(import.meta.dirname, '..');
const lock = join(root, '.building');
const packages = readdirSync(join(root, 'packages')).filter((name) => !name.startsWith('.'));

// On Windows npx and the tools are .cmd files, which only a shell can start, and a shell would read
// the arguments as its own. So Node runs the scripts behind them.
const npx =
  process.platform === 'win32'
    ? [process.execPath, join(dirname(process.execPath), 'node_modules/npm/bin/npx-cli.js')]
    : ['npx'];
const pnpm = [...npx, '--yes', /pnpm@[\d.]+/.exec(read('package.json'))?.[0] ?? 'pnpm'];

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
  const { status, error } = spawnSync(program, args, { cwd, env, stdio });
  if (error) process.stderr.write(`Cannot run ${program}: ${error.message}\n`);
  if (status !== 0) process.exit(status ?? 1);
}

const PROVIDERS = new Map([
  ['tsc', 'typescript'],
  ['stryker', '@stryker-mutator/core'],
]);

/** @type {(tool: string) => string[]} */
function commandFor(tool) {
  const folder = join('node_modules', PROVIDERS.get(tool) ?? tool);
  /** @type {unknown} */
  const manifest = JSON.parse(read(join(folder, 'package.json')));
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (manifest);
  return [process.execPath, join(root, folder, typeof bin === 'string' ? bin : bin[tool])];
}

/** @type {(path: string) => number} */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/** @type {() => boolean} */
function isInstalled() {
  return read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml');
}

/** @type {() => void} */
function install() {
  const unattended = ['--config.confirmModulesPurge=false', '--config.updateNotifier=false'];
  run([...pnpm, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false', ...unattended]);
}

/** @type {(name: string) => string[] | undefined} */
function builderOf(name) {
  if (read(`packages/${name}/vite.config.ts`)) return ['vite', 'build', '--logLevel', 'warn'];
  return read(`packages/${name}/tsup.config.ts`) ? ['tsup', '--silent'] : undefined;
}

/** @type {(name: string) => string} */
function stampOf(name) {
  return join(root, 'packages', name, 'node_modules', '.built');
}

/**
 * A package, and every package of the workspace that it is built from.
 * @type {(name: string) => string[]}
 */
function sourcesOf(name) {
  const manifest = read(`packages/${name}/package.json`);
  const used = packages.filter((other) => manifest.includes(`"@lab/${other}":`));
  return [...new Set([name, ...used.flatMap(sourcesOf)])];
}

/** @type {(name: string) => boolean} */
function isBuilt(name) {
  const own = [
    'src',
    'package.json',
    'tsconfig.json',
    'tsup.config.ts',
    'vite.config.ts',
    'index.html',
  ];
  const inputs = [
    ...['pnpm-lock.yaml', 'tsconfig.base.json', 'tsup.library.ts', 'scripts'],
    ...sourcesOf(name).flatMap((other) => own.map((path) => join('packages', other, path))),
  ];
  const built = existsSync(join(root, 'packages', name, 'dist')) ? lastChange(stampOf(name)) : 0;
  return inputs.every((input) => lastChange(join(root, input)) < built);
}

/** @type {(name: string) => void} */
function build(name) {
  process.stderr.write(`Building @lab/${name}\n`);
  const started = new Date();
  rmSync(stampOf(name), { force: true });
  const [builder, ...flags] = builderOf(name) ?? ['tsup'];
  run([...commandFor(builder), ...flags], join(root, 'packages', name));
  // Dated from the start, so that a file saved during the build makes it stale.
  writeFileSync(stampOf(name), '');
  utimesSync(stampOf(name), started, started);
}

/**
 * Does `work` unless it is done. Another process may be at it, so it asks again with the lock held.
 * @type {(isDone: () => boolean, work: () => void) => Promise<void>}
 */
async function ensure(isDone, work) {
  if (isDone()) return;
  await exclusively(lock, () => {
    if (!isDone()) work();
  });
}

/** @type {(name: string) => Promise<void>} */
function ensureBuilt(name) {
  return ensure(
    () => isBuilt(name),
    () => {
      build(name);
    },
  );
}

const [tool, ...args] = process.argv.slice(2);
// These are how a lockfile that is out of date gets mended, so they must not wait on it.
const managesPackages =
  tool === 'pnpm' && args.some((arg) => /^(i|install|add|remove|update)$/.test(arg));
if (!managesPackages) await ensure(isInstalled, install);

if (tool === 'build') {
  const buildable = packages.filter(builderOf);
  for (const name of args.length > 0 ? args : buildable) await ensureBuilt(name);
} else if (tool === 'lab') {
  await ensureBuilt('cli');
  const lab = join(root, 'packages', 'cli', 'dist', 'lab.cjs');
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv.splice(1, 2, lab);
  await import(pathToFileURL(lab).href);
} else {
  // The root's `prepare` would start a frozen install in the middle of this one.
  if (managesPackages) args.push('--config.ignore-scripts=true');
  run([...(tool === 'pnpm' ? pnpm : commandFor(tool)), ...args], root, 'inherit');
}
