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
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    plugins: [keepConstants],
    clean: true,
  };
}
