import { chmod, copyFile, lstat, mkdir, mkdtemp, readdir, stat } from 'node:fs/promises';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Failure } from '../terminal/failure.ts';
import { atExit } from './cleanup.ts';

const MOST_BYTES = 200e6;

/** A link is copied as the file that it leads to, so that nothing can be written through it. */
async function copy(from: string, to: string, budget: { bytes: number }): Promise<void> {
  const stats = await stat(from);
  if (stats.isFile()) {
    if ((budget.bytes -= stats.size) < 0) throw new Failure('It is larger than 200 MB.');
    await copyFile(from, to);
    await chmod(to, stats.mode | 0o600);
  } else if (stats.isDirectory()) {
    await mkdir(to, { recursive: true });
    for (const name of await readdir(from)) {
      const path = join(from, name);
      // A link to a folder could lead round in a circle, and a broken one leads nowhere.
      const isCopied =
        !(await lstat(path)).isSymbolicLink() ||
        (await stat(path).then(
          (linked) => linked.isFile(),
          () => false,
        ));
      if (isCopied && name !== '.git') await copy(path, join(to, name), budget);
    }
  }
}

/** Runs `task` in a new folder that holds a copy of a file, or of all that is in a folder. */
export async function inScratchCopy<T>(
  path: string,
  task: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'lab-'));
  const remove = atExit(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // A program can lock its own folder, and that must not cost the class its marks.
    }
  });
  try {
    const isFolder = (await stat(path)).isDirectory();
    await copy(path, isFolder ? folder : join(folder, basename(path)), { bytes: MOST_BYTES });
    return await task(folder);
  } finally {
    remove();
  }
}

/** A new folder, which goes at `dispose`, or else when this process ends. */
export async function newScratch(): Promise<{ folder: string; dispose: () => void }> {
  const folder = await mkdtemp(join(tmpdir(), 'lab-'));
  const dispose = atExit(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // A program can lock its own folder, and that must not cost the class its marks.
    }
  });
  return { folder, dispose };
}
