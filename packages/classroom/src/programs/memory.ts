// How much memory a program and all that it has started hold. A limit on address space would be
// simpler, but Java and Node reserve gigabytes that they never touch.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { attempt } from '@lab/support';
import { systemTool } from './windows.ts';

interface Running {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly bytes: number;
}

function onLinux(): Running[] {
  return readdirSync('/proc').flatMap((name) => {
    const status = /^\d/.test(name) && attempt(() => readFileSync(`/proc/${name}/status`));
    if (!status) return [];
    const field = (key: string): number =>
      Number(new RegExp(`^${key}:\\s*(\\d+)`, 'm').exec(String(status))?.[1] ?? 0);
    const bytes = 1024 * (field('VmRSS') + field('VmSwap'));
    return { pid: Number(name), parent: field('PPid'), group: field('NSpgid'), bytes };
  });
}

/** `tasklist` is slow, and other programs wait for their input meanwhile, so this must not block. */
async function rowsFrom(program: string, ...args: string[]): Promise<string[]> {
  try {
    return (await promisify(execFile)(program, args)).stdout.trim().split('\n');
  } catch {
    return []; // The other limits still hold.
  }
}

async function onUnix(): Promise<Running[]> {
  const rows = await rowsFrom('ps', '-A', '-o', 'pid=,ppid=,pgid=,rss=');
  return rows.map((row) => {
    const [pid, parent, group, kilobytes] = row.trim().split(/\s+/).map(Number);
    return { pid, parent, group, bytes: 1024 * kilobytes };
  });
}

/** Windows's list tells no parents, so only the first process counts there. */
async function onWindows(pid: number): Promise<Running[]> {
  const rows = await rowsFrom(systemTool('tasklist'), '/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh');
  return rows.map((row) => {
    const kilobytes = Number(row.split('","').at(4)?.replace(/\D/g, '') ?? 0);
    return { pid, parent: 0, group: pid, bytes: 1024 * kilobytes };
  });
}

/** In bytes, for the process group of `leader` and all its descendants. */
export async function memoryOf(leader: number): Promise<number> {
  const { platform } = process;
  const all =
    platform === 'linux' ? onLinux() : await (platform === 'win32' ? onWindows(leader) : onUnix());
  const family = new Set(all.filter(({ pid, group }) => pid === leader || group === leader));
  // The set grows as it is read.
  for (const { pid } of family)
    for (const other of all) if (other.parent === pid) family.add(other);
  return [...family].reduce((sum, { bytes }) => sum + bytes, 0);
}
