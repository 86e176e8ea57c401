// Runs the built command with this machine's Node, and with Windows's under Wine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';

const BUILT = resolve('packages/cli/dist/lab.cjs');
/** Only guards against hangs. */
const LIMIT_MS = 240_000;

const { WINDOWS_NODE, INIT_CWD = '.' } = process.env;
const nodeExe = resolve(INIT_CWD, WINDOWS_NODE ?? '');
if (!WINDOWS_NODE || !fs.existsSync(nodeExe))
  throw new Error("Set WINDOWS_NODE to the path of Windows's node.exe. See docs/systems.md.");

const root = fs.mkdtempSync(join(tmpdir(), 'lab-windows-'));
const temp = join(root, 'temp');
const onDriveZ = (path) => `Z:${path.replaceAll('/', '\\')}`;
const env = {
  ...process.env,
  FORCE_COLOR: undefined,
  LC_ALL: 'C.UTF-8',
  // A Windows of its own leaves the user's alone.
  WINEPREFIX: join(root, 'wine'),
  WINEPATH: onDriveZ(dirname(nodeExe)),
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

/** Its streams are files, because Node under Wine cannot use a Unix pipe. */
async function run([program, ...args], cwd = root, input = '') {
  const streams = fs.mkdtempSync(join(root, 'streams-'));
  const paths = ['in', 'out', 'err'].map((name) => join(streams, name));
  fs.writeFileSync(paths[0], input);
  const stdio = paths.map((path, at) => fs.openSync(path, at === 0 ? 'r' : 'w'));
  const child = spawn(program, args, { cwd, env, stdio, timeout: LIMIT_MS });
  stdio.forEach((file) => fs.closeSync(file));
  const [status] = await once(child, 'exit');
  const [, stdout, stderr] = paths.map((path) => fs.readFileSync(path, 'utf8'));
  return { status, stdout, stderr };
}

beforeAll(async () => {
  await run(['wine', 'wineboot', '--init']);
  // Node refuses to start on the Windows 7 that Wine may claim to be.
  await run(['wine', 'winecfg', '-v', 'win10']);
  fs.mkdirSync(temp);
  const setting = ['HKCU\\Environment', '/v', 'TEMP', '/d', onDriveZ(temp), '/f'];
  await run(['wine', 'reg', 'add', ...setting]);
});
afterAll(async () => {
  await run(['wineserver', '--kill']);
  await run(['wineserver', '--wait']);
  fs.rmSync(root, { recursive: true });
});

/** A space and an accent are common in a user's folder. */
function folderWith(files) {
  const folder = fs.mkdtempSync(join(root, 'Zoë B '));
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Each run has a fresh folder. `written` names the files to read from it afterwards. */
async function lab(node, { args, files = {}, input, written = [] }) {
  const folder = folderWith(files);
  const result = await run([...node, ...args], folder, input);
  const texts = written.map((path) => fs.readFileSync(join(folder, path), 'utf8'));
  return { ...result, written: texts };
}

export const onLinux = (job) => lab([process.execPath, BUILT], job);
export const onWindows = (job) => lab(['wine', nodeExe, onDriveZ(BUILT)], job);

/** The scratch folders that the command has failed to remove. */
export function leftOnWindows() {
  return fs.readdirSync(temp);
}
