import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';

/** @type {(pid: number) => boolean} */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/**
 * Runs `work` while no other process does. Each leaves its process id in `folder`, and goes ahead
 * only if it finds no other living one there, so a process that was killed holds nobody up.
 * @type {(folder: string, work: () => void) => Promise<void>}
 */
export async function exclusively(folder, work) {
  const claim = join(folder, String(process.pid));
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(claim, '');
    const others = readdirSync(folder)
      .map(Number)
      .filter((pid) => pid !== process.pid);
    if (!others.some(isAlive)) break;
    rmSync(claim);
    await setTimeout(50 + 100 * Math.random());
  }
  // A failed build exits at once, and a claim left behind could later pass for another process's.
  /** @type {() => void} */
  const release = () => {
    rmSync(claim, { force: true });
  };
  process.once('exit', release);
  work();
  release();
}
