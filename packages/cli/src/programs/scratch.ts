import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atExit } from './cleanup.ts';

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
