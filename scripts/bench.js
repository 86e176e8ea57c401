// Runs each package's `bench/*.bench.ts` in turn, or those whose path contains an argument.
// A `NAME.manual.ts` runs only when NAME is given. Each is bundled, so that plain Node runs it and no
// loader skews the figures. The libraries stay outside the bundle: what is timed is their `dist`.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { posix } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';

/** @typedef {'import' | 'require'} Loader */

const FORMATS = /** @type {const} */ ({
  import: { format: 'esm', title: 'ES modules', outfile: 'node_modules/.cache/bench/bench.mjs' },
  require: { format: 'cjs', title: 'CommonJS', outfile: 'node_modules/.cache/bench/bench.cjs' },
});

/**
 * The built file that a user's import of `@lab/…` loads, if the package ships one.
 * @type {(specifier: string, loader: Loader) => string | undefined}
 */
function shippedFile(specifier, loader) {
  const [, name, ...subpath] = specifier.split('/');
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8'));
  const { exports } = /** @type {{ exports?: Record<string, { [L in Loader]?: string }> }} */ (
    manifest
  );
  const file = exports?.[['.', ...subpath].join('/')]?.[loader];
  return file && posix.join('packages', name, file);
}

/** @type {(path: string, loader: Loader) => Promise<void>} */
async function runBenchmark(path, loader) {
  const { format, outfile } = FORMATS[loader];
  /** @type {import('esbuild').Plugin} */
  const useShippedFiles = {
    name: 'use-shipped-files',
    setup(bundler) {
      bundler.onResolve({ filter: /^@lab\// }, ({ path: specifier }) => {
        const file = shippedFile(specifier, loader);
        return file ? { path: posix.relative(posix.dirname(outfile), file), external: true } : null;
      });
    },
  };
  await build({
    entryPoints: [`packages/${path}`],
    outfile,
    format,
    bundle: true,
    platform: 'node',
    tsconfig: 'tsconfig.base.json',
    external: ['playwright-core'],
    plugins: [useShippedFiles],
  });
  execFileSync(process.execPath, [outfile], { stdio: 'inherit' });
}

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
  const isLibrary = shippedFile(`@lab/${path.split('/')[0]}`, 'import') !== undefined;
  /** @type {Loader[]} */
  const loaders = isLibrary && path.endsWith('.bench.ts') ? ['import', 'require'] : ['require'];
  for (const loader of loaders) {
    process.stdout.write(`\n${path}${isLibrary ? `, ${FORMATS[loader].title}` : ''}\n`);
    await runBenchmark(path, loader);
  }
}
