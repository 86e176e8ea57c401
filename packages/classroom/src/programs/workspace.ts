// A private folder in which one program is built and run, and all that the program may have there.
import { lstatSync, readdirSync, rmSync, statfsSync, truncateSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { attempt } from '@lab/support';
import { atExit } from './cleanup.ts';
import {
  accountWith,
  cleanEnvironment,
  ownEnvironment,
  withShortcuts,
  type Environment,
} from './environment.ts';
import { MOST_WRITTEN, type Sandbox } from './sandbox.ts';
import { locate } from './tools.ts';

/** With less than `least`, the disk may be why a program failed. With more than `ample`, it is not. */
const ROOM = { least: 1e6, ample: 10 * MOST_WRITTEN };

/** How someone else's program is kept from the teacher's things. One's own has none. */
export interface Isolation {
  readonly sandbox: Sandbox | undefined;
  /** The teacher's variables that it gets. */
  readonly variables: readonly string[];
}

/** Each file's size, by its path. No link is followed. */
function sizesIn(folder: string, sizes = new Map<string, number>()): Map<string, number> {
  for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) sizesIn(path, sizes);
    else if (entry.isFile()) sizes.set(path, attempt(() => lstatSync(path).size) ?? 0);
  }
  return sizes;
}

function total(sizes: ReadonlyMap<string, number>): number {
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

export class Workspace {
  /** Where the program's files are, and where it runs. */
  readonly folder: string;
  /** Removes it all, which otherwise happens when this process ends. */
  readonly dispose: () => void;
  private readonly home: string;
  private readonly passwd: string;
  private readonly isolation: Isolation | undefined;
  private readonly tools = new Set<string>();
  private readonly shortcuts = new Set<string>();
  private readonly readable = new Set<string>();
  private prefix: readonly string[] | undefined;
  private given = new Map<string, number>();

  private constructor(inner: string, dispose: () => void, isolation: Isolation | undefined) {
    this.folder = join(inner, 'work');
    this.home = join(inner, 'home');
    this.passwd = join(inner, 'passwd');
    this.dispose = dispose;
    this.isolation = isolation;
  }

  static async create(isolation: Isolation | undefined): Promise<Workspace> {
    const root = await mkdtemp(join(await realpath(tmpdir()), 'lab-'));
    const dispose = atExit(() => {
      // A program can lock its own folder, and that must not cost the class its marks.
      attempt(() => {
        rmSync(root, { recursive: true, force: true });
      });
    });
    // With no sandbox, a pattern such as ../../../*/*/*.py still skips a name that starts with a dot.
    const workspace = new Workspace(await mkdtemp(`${root}/.`), dispose, isolation);
    for (const folder of [workspace.folder, workspace.home]) await mkdir(folder);
    if (workspace.isSandboxed) await writeFile(workspace.passwd, accountWith(workspace.home));
    return workspace;
  }

  get isSandboxed(): boolean {
    return this.isolation?.sandbox !== undefined;
  }

  /** Lets its programs use a tool of the teacher's. Gives whether there is one of that name. */
  async provide(name: string): Promise<boolean> {
    const installed = isAbsolute(name) || !/[/\\]/.test(name) ? await locate(name) : undefined;
    for (const home of installed?.homes ?? []) this.tools.add(home);
    if (installed?.shortcut !== undefined) this.shortcuts.add(installed.shortcut);
    this.prefix = undefined;
    return installed !== undefined;
  }

  /** Lets a command start: its tool, and any file that it names by a whole path. */
  async provideFor([program, ...args]: readonly string[]): Promise<void> {
    const isFile = (word: string): boolean =>
      isAbsolute(word) && attempt(() => lstatSync(word).isFile()) === true;
    for (const file of args.filter(isFile)) this.readable.add(file);
    await this.provide(program);
  }

  environment(): Environment {
    const { isolation, home } = this;
    const base = isolation ? cleanEnvironment(home, isolation.variables) : ownEnvironment();
    return withShortcuts(base, [...this.shortcuts]);
  }

  /** The command that runs this one in the sandbox, if there is one. */
  confine(command: readonly string[]): readonly string[] {
    const { folder, home, passwd } = this;
    const [tools, readable] = [[...this.tools], [...this.readable]];
    this.prefix ??=
      this.isolation?.sandbox?.prefix({ folder, home, passwd, tools, readable }) ?? [];
    return [...this.prefix, ...command];
  }

  /** What is here now does not count as written. */
  startCounting(): void {
    this.given = sizesIn(dirname(this.folder));
  }

  isOverfull(): boolean {
    return total(sizesIn(dirname(this.folder))) - total(this.given) > MOST_WRITTEN;
  }

  /** Takes back what was written, so that one run's excess does not fail the next. */
  clear(): void {
    for (const [path, size] of sizesIn(dirname(this.folder))) {
      const given = this.given.get(path);
      attempt(() => {
        if (given === undefined) rmSync(path);
        else if (size > given) truncateSync(path, given);
      });
    }
  }

  isDiskFull(): boolean {
    return this.room() < ROOM.least;
  }

  hasAmpleRoom(): boolean {
    return this.room() > ROOM.ample;
  }

  private room(): number {
    const disk = attempt(() => statfsSync(this.folder));
    return disk && disk.blocks > 0 ? disk.bavail * disk.bsize : Infinity;
  }
}
