import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, posix, relative, sep } from 'node:path';
import { attempt } from './system-errors.ts';

/** Whether `path` is `folder`, or lies somewhere inside it. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The path without its links, or `undefined` if it leads nowhere. */
export function realPathOf(path: string): string | undefined {
  return attempt(() => realpathSync.native(path));
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

export function isDirectory(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

/** The first bytes of a file, a character for each. One that cannot be read has none. */
export function startOf(path: string, most: number): string {
  const file = attempt(() => openSync(path, 'r'));
  if (file === undefined) return '';
  const bytes = Buffer.alloc(most);
  const length = attempt(() => readSync(file, bytes)) ?? 0;
  closeSync(file);
  return bytes.toString('latin1', 0, length);
}
