// Files that are known by name and size, on the disk or in a zip, and are read only when wanted.
import { readdirSync, statSync } from 'node:fs';
import { posix, sep } from 'node:path';

export interface Listed {
  /** With `/` between its parts, and at the end for a folder. It may lead anywhere. */
  readonly path: string;
  readonly size: number;
  /** A path on the disk is kept as bytes, since it need not be UTF-8. */
  readonly origin: Buffer | { readonly zip: Buffer; readonly entry: string };
}

/** What a system or a tool leaves among someone's files. */
const LITTER = /(^|\/)(__MACOSX|\.git|\.DS_Store|\._[^/]*)(\/|$)/;

export function isLitter({ path }: Pick<Listed, 'path'>): boolean {
  return LITTER.test(path);
}

export function isFolder({ path }: Listed): boolean {
  return path.endsWith('/');
}

export function topOf({ path }: Listed): string {
  return path.split('/', 1)[0];
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

/** A link is listed as the file that it leads to, so that nothing can be written through it. */
export function listFolder(folder: Buffer, prefix = ''): Listed[] {
  return readdirSync(folder, { encoding: 'buffer', withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name.toString();
    const origin = Buffer.concat([folder, Buffer.from(sep), entry.name]);
    if (isLitter({ path })) return [];
    try {
      if (entry.isDirectory())
        return [{ path: `${path}/`, size: 0, origin }, ...listFolder(origin, `${path}/`)];
      // A link to a folder could lead round in a circle.
      const stats = statSync(origin);
      return stats.isFile() ? [{ path, size: stats.size, origin }] : [];
    } catch {
      // A broken link leads nowhere. Anything else fails again when its own student's is copied.
      return entry.isSymbolicLink() ? [] : [{ path, size: 0, origin }];
    }
  });
}

/** The files as seen from inside the one folder that holds them all, if there is one. */
export function unwrapped(files: readonly Listed[]): readonly Listed[] {
  const top = files.length > 0 ? topOf(files[0]) : '';
  if (/^(\.\.|[a-z]:|)$/i.test(top) || !files.every(({ path }) => path.startsWith(`${top}/`)))
    return files;
  return files
    .map((file) => ({ ...file, path: file.path.slice(top.length + 1) }))
    .filter(({ path }) => path !== '');
}
