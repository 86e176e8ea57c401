// Runs each package's `bench/*.bench.ts` in turn, or those whose path contains an argument.
// A `NAME.manual.ts` runs only when NAME is given. They are bundled first, so that plain Node runs
// them and no loader skews the figures.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import process from 'node:process';
import { build } from 'tsup';
import { keepConstants } from './constants.js';

const outDir = 'node_modules/.cache/bench';
const filters = process.argv.slice(2);

const benchmarks = readdirSync('packages')
  .filter((name) => readdirSync(`packages/${name}`).includes('bench'))
  .flatMap((name) => readdirSync(`packages/${name}/bench`).map((file) => `${name}/bench/${file}`))
  .filter(
    (path) =>
      path.endsWith('.bench.ts') || filters.some((name) => path.endsWith(`/${name}.manual.ts`)),
  )
  .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));

if (benchmarks.length === 0) {
  process.stderr.write(`No benchmark matches ${filters.join(' or ')}.\n`);
  process.exit(2);
}

process.stdout.write(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}\n`);
for (const path of benchmarks) {
  const entry = { bench: `packages/${path}` };
  const tsconfig = 'tsconfig.base.json';
  await build({
    entry,
    outDir,
    tsconfig,
    format: 'cjs',
    external: ['playwright-core'],
    plugins: [keepConstants],
    config: false,
    silent: true,
  });
  process.stdout.write(`\n${path}\n`);
  execFileSync(process.execPath, [`${outDir}/bench.cjs`], { stdio: 'inherit' });
}
