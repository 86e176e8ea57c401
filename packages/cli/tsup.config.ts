import { rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { keepConstants } from '../../scripts/constants.js';
import { notices } from '../../scripts/notices.ts';

// The two builds run at once, so neither may clean up for the other.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  // A bare `lab bowling` is one CommonJS file, which Node starts fastest: see src/main.ts.
  {
    entry: { lab: 'src/main.ts' },
    format: 'cjs',
    minifyWhitespace: true,
    external: ['./main-parsed.js'],
  },
  {
    entry: {
      'main-parsed': 'src/main-parsed.ts',
      'pig-module': 'src/pig/module-host.ts',
      'entrap-module': 'src/entrap/module-host.ts',
    },
    format: 'esm',
    // Whatever is imported dynamically gets its own file, so a command loads only what it uses.
    splitting: true,
    plugins: [keepConstants],
    esbuildPlugins: [notices('dist/THIRD-PARTY-NOTICES.txt')],
    // commander is CommonJS, and requires Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  },
]);
