// Files that are known by name and size, on the disk or in a zip, and are read only when wanted.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { isWithin } from '@lab/support';

export interface ListedFile {
  /** With `/` between its parts, and at the end for a folder. It may lead anywhere. */
  readonly path: string;
  readonly size: number;
  /** A path on the disk, as bytes since it need not be UTF-8, or what reads it from its zip. */
  readonly origin: Buffer | (() => Promise<Buffer>);
  /** What the teacher sees it called, where that is not `path`. */
  readonly sentAs?: string;
  /** The date of its attempt, where there were several. */
  readonly sentOn?: string | undefined;
}

/** What a system or a tool leaves among someone's files. */
const LITTER = /(^|\/)(__MACOSX|\.git|\.DS_Store|\._[^/]*)(\/|$)/;

export function isLitter({ path }: Pick<ListedFile, 'path'>): boolean {
  return LITTER.test(path);
}

export function isFolder({ path }: ListedFile): boolean {
  return path.endsWith('/');
}

export function topOf({ path }: ListedFile): string {
  return path.split('/', 1)[0];
}

export function bytesOf({ origin }: ListedFile): Promise<Buffer> {
  return typeof origin === 'function' ? origin() : readFile(origin);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(all: readonly T[], keyOf: (one: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return [...groups.values()];
}

/** A student's link may lead to a classmate's work, or to the teacher's keys. */
function leadsOut(link: Buffer, folder: Buffer): boolean {
  return !isWithin(realpathSync.native(link), realpathSync.native(folder));
}

/** A link within its folder is listed as the file that it leads to. Any other is left out. */
export function listFolder(folder: Buffer, prefix = ''): ListedFile[] {
  return readdirSync(folder, { encoding: 'buffer', withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name.toString();
    const origin = Buffer.concat([folder, Buffer.from(sep), entry.name]);
    if (isLitter({ path })) return [];
    try {
      if (entry.isDirectory())
        return [{ path: `${path}/`, size: 0, origin }, ...listFolder(origin, `${path}/`)];
      if (entry.isSymbolicLink() && leadsOut(origin, folder)) return [];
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
export function unwrapped(files: readonly ListedFile[]): readonly ListedFile[] {
  const top = files.length > 0 ? topOf(files[0]) : '';
  if (/^(\.\.|[a-z]:|)$/i.test(top) || !files.every(({ path }) => path.startsWith(`${top}/`)))
    return files;
  return files
    .map((file) => ({ ...file, path: file.path.slice(top.length + 1) }))
    .filter(({ path }) => path !== '');
}
