import type { Options } from 'tsup';
import { keepConstants } from './scripts/constants.js';

/** How each game's library is built, given its entry points. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    platform: 'neutral',
    // Shared chunks keep one error class across subpaths, so `instanceof` holds in CommonJS too.
    splitting: true,
    // This has rollup write the CommonJS. Otherwise sucrase does, and turns `?.` into slow calls.
    treeshake: true,
    dts: {
      compilerOptions: {
        // tsup sets `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
        // Found by its path, the private package has its types copied in, and is not named.
        paths: { '@lab/validate': ['../validate/src/index.ts'] },
      },
    },
    plugins: [keepConstants],
    clean: true,
  };
}
