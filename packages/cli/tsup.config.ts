import { readFileSync, rmSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { keepConstants } from '../../scripts/constants.js';
import { notices } from '../../scripts/notices.ts';

// The builds run at once, so none may clean up for the others.
rmSync('dist', { recursive: true, force: true });

const LITE_DECODER = '../tabular/node_modules/@exodus/bytes/encoding-lite.js';

const leaveParsedOut: Plugin = {
  name: 'leave-parsed-out',
  setup(build): void {
    build.onResolve({ filter: /main-parsed/ }, () => ({
      path: './main-parsed.cjs',
      external: true,
    }));
  },
};

/** `?raw` imports a file as text, as it does in Vite. */
const rawText: Plugin = {
  name: 'raw-text',
  setup(build): void {
    build.onLoad({ filter: /shims/ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

/** As they come, these two have their dependencies built in, whose licences would go unlisted. */
const unbundledGlob: Plugin = {
  name: 'unbundled-glob',
  setup(build): void {
    build.onResolve({ filter: /^(glob|minimatch)$/ }, ({ path, kind, resolveDir }) =>
      build.resolve(`${path}/raw`, { kind, resolveDir }),
    );
  },
};

/** Rollup keeps `import()` in CommonJS, where it would start the ES module loader. */
const requireLazily: NonNullable<Options['plugins']>[number] = {
  name: 'require-lazily',
  renderChunk: (code) => ({
    code: code.replace(/\bimport\(("[^"]+")\)/g, 'Promise.resolve().then(() => require($1))'),
  }),
};

// The command is CommonJS, because starting the ES module loader takes as long as Node's own start.
export default defineConfig([
  // A bare `lab bowling` is one file: see src/main.ts.
  {
    entry: { lab: 'src/main.ts' },
    format: 'cjs',
    minifyWhitespace: true,
    esbuildPlugins: [leaveParsedOut],
    esbuildOptions(options): void {
      options.supported = { 'dynamic-import': false };
      // It has no --encoding, so it can leave out the East Asian tables.
      options.alias = { '@exodus/bytes/encoding-browser.js': LITE_DECODER };
    },
  },
  {
    entry: ['src/main-parsed.ts'],
    format: 'cjs',
    // Whatever is imported dynamically gets its own file, so a command loads only what it uses.
    splitting: true,
    // This has rollup write the CommonJS. Otherwise sucrase does, and turns `?.` into slow calls.
    treeshake: true,
    plugins: [keepConstants, requireLazily],
    esbuildPlugins: [rawText, unbundledGlob, notices('dist/THIRD-PARTY-NOTICES.txt')],
  },
  // These import a user's module, which may be of either kind.
  {
    entry: {
      'pig-module': '../classroom/src/contests/pig/module-host.ts',
      'entrap-module': '../classroom/src/contests/entrap/module-host.ts',
    },
    format: 'esm',
    // Each is one file that needs no package.json, since a sandbox shows it nothing else.
    splitting: false,
    outExtension: () => ({ js: '.mjs' }),
  },
]);
