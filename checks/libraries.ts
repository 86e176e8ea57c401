import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const LIBRARIES = ['bowling', 'pig', 'entrap', 'tabular'];

/** What can be imported from a library, by its manifest: `@lab/pig`, `@lab/pig/solver` and so on. */
export function entriesOf(library) {
  const manifest = readFileSync(join(ROOT, 'packages', library, 'package.json'), 'utf8');
  return Object.keys(JSON.parse(manifest).exports)
    .filter((path) => path !== './package.json')
    .map((path) => `@lab/${library}${path.slice(1)}`);
}
