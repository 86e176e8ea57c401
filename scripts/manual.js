// Runs in a package's folder as it is packed. A tarball has no repository around it, so `enclose`
// copies the manual into it and points the README's links there, and `restore` points them back.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const ROOT = '../../';
const COPY = 'dist/manual/';

/** @type {(from: string, to: string) => void} */
function relink(from, to) {
  writeFileSync('README.md', readFileSync('README.md', 'utf8').replaceAll(`](${from}`, `](${to}`));
}

relink(COPY, ROOT);
rmSync(COPY, { recursive: true, force: true });
if (process.argv[2] === 'enclose') {
  const readmes = readdirSync('..').map((name) => `packages/${name}/README.md`);
  for (const path of ['README.md', 'LICENSE', 'docs', ...readmes]) {
    if (existsSync(ROOT + path)) cpSync(ROOT + path, join(COPY, path), { recursive: true });
  }
  relink(ROOT, COPY);
}
