import { pathToFileURL } from 'node:url';
import { Failure } from '../terminal/failure.ts';

export { existsSync as exists } from 'node:fs';

export async function defaultExportOf(path: string): Promise<unknown> {
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (error) {
    throw new Failure(`${path}: Cannot load it: ${String(error)}`);
  }
}
