import { rmSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { keepConstants } from '../../scripts/constants.js';
import { notices } from '../../scripts/notices.ts';

// The builds run at once, so none may clean up for the others.
rmSync('dist', { recursive: true, force: true });

const leaveParsedOut: Plugin = {
  name: 'leave-parsed-out',
  setup(build): void {
    build.onResolve({ filter: /main-parsed/ }, () => ({
      path: './main-parsed.cjs',
      external: true,
    }));
  },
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
    },
  },
  {
    entry: ['src/main-parsed.ts'],
    format: 'cjs',
    // Whatever is imported dynamically gets its own file, so a command loads only what it uses.
    splitting: true,
    plugins: [keepConstants],
    esbuildPlugins: [notices('dist/THIRD-PARTY-NOTICES.txt')],
  },
  // These import a user's module, which may be of either kind.
  {
    entry: { 'pig-module': 'src/pig/module-host.ts', 'entrap-module': 'src/entrap/module-host.ts' },
    format: 'esm',
  },
]);
