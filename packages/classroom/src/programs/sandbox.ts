// What a program may see and write, as arguments for bubblewrap. All starts hidden.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Failure, isWithin, printable, realPathOf, Status, attempt } from '@lab/support';
import which from 'which';

export const MOST_WRITTEN = 100e6;
/** Root keeps its rights inside unless they are dropped. */
const APART = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** What the loader and the languages read in /etc. The rest may hold secrets. */
const SETTINGS = /^(alternatives|ld\.so\.cache|ld-musl.*|localtime|crypto-policies|java.*|mono|R)$/;
/** What a tool needs of a folder that also holds other things, as ~/.local does. */
const TOOL_FOLDERS = [
  'bin',
  'shims',
  'lib',
  'lib64',
  'libexec',
  'include',
  'versions',
  'pyvenv.cfg',
];
const NO_SANDBOX = 'To run them with your own rights, as on macOS and Windows, add --no-sandbox.';

export interface Access {
  /** Where it starts, and may write. */
  readonly folder: string;
  /** It may write here too. */
  readonly home: string;
  /** Stands in for /etc/passwd. */
  readonly passwd: string;
  /** The folders that tools were installed into. */
  readonly tools: readonly string[];
  readonly readable: readonly string[];
}

interface Mount {
  readonly path: string;
  readonly isShown: boolean;
}

/** Only the mounts that change what the one around them says, outermost first. Each costs time. */
function needed(mounts: readonly Mount[]): Mount[] {
  const kept: Mount[] = [];
  for (const mount of mounts.toSorted((a, b) => a.path.length - b.path.length)) {
    const around = kept.findLast(({ path }) => isWithin(mount.path, path));
    if (around?.path !== mount.path && (around?.isShown ?? false) !== mount.isShown)
      kept.push(mount);
  }
  return kept;
}

function argumentsFor({ path, isShown }: Mount): string[] {
  if (!isShown)
    return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  const target = SYSTEM.includes(path) && attempt(() => readlinkSync(path));
  return target ? ['--symlink', target, path] : ['--ro-bind', path, path];
}

export class Sandbox {
  private readonly bwrap: string;
  /** The teacher's, even where they lie inside a folder that is shown, such as /usr/src/course. */
  private readonly hidden: readonly string[];
  private readonly system: readonly string[];
  /** Each run has a /tmp of its own, in memory. */
  private readonly temporary: readonly string[];

  private constructor(bwrap: string, hidden: readonly string[], allowed: readonly string[]) {
    this.bwrap = bwrap;
    this.hidden = [...hidden, homedir(), tmpdir(), '.'].flatMap((path) => realPathOf(path) ?? []);
    // Before version 0.7 it takes no size.
    const { stdout } = spawnSync(bwrap, ['--help'], { encoding: 'utf8' });
    const size = /--size\b/.test(stdout) ? ['--size', String(MOST_WRITTEN)] : [];
    this.temporary = [...size, '--tmpfs', '/tmp'];
    const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
    this.system = [...SYSTEM, ...settings.map((name) => join('/etc', name)), ...allowed];
  }

  /**
   * @param hidden - The downloads, the gradebook and the results.
   * @param allowed - What every program may read.
   * @throws `Failure` unless bubblewrap is here and works.
   */
  static open(hidden: readonly string[], allowed: readonly string[]): Sandbox {
    const bwrap = process.platform === 'linux' ? which.sync('bwrap', { nothrow: true }) : null;
    if (bwrap === null) {
      const how = 'On Linux, install it: sudo apt-get install bubblewrap';
      const why = "Other people's programs run in a sandbox, which needs bubblewrap (bwrap).";
      throw new Failure([why, how, NO_SANDBOX].join('\n'), Status.usage);
    }
    const wholePaths = allowed.map((path) => resolve(path));
    const sandbox = new Sandbox(resolve(bwrap), hidden, wholePaths);
    const trial = [...sandbox.around([], []), '/bin/sh', '-c', ':'];
    const { status, stderr, error } = spawnSync(bwrap, trial, { encoding: 'utf8' });
    if (status === 0) return sandbox;
    const why = `The sandbox does not work here: ${printable(error?.message ?? stderr.trim())}`;
    const how = 'bubblewrap (bwrap) needs user namespaces, which containers often forbid.';
    throw new Failure([why, how, NO_SANDBOX].join('\n'), Status.usage);
  }

  /** The words to put before a command. bubblewrap reports on descriptor 3 whether it started. */
  prefix({ folder, home, passwd, tools, readable }: Access): string[] {
    const shown = [...tools.flatMap((tool) => this.partsOf(tool)), ...readable];
    // Each is a mount of its own, so that the program cannot swap it for a link.
    const own = ['--bind', folder, folder, '--bind', home, home, '--bind', home, '/dev/shm'];
    const parent = dirname(folder);
    const apart = ['--tmpfs', parent, ...own, '--remount-ro', parent];
    const start = ['--ro-bind', passwd, '/etc/passwd', '--chdir', folder, '--json-status-fd', '3'];
    return [this.bwrap, ...this.around(shown, [...apart, ...start])];
  }

  private partsOf(tool: string): string[] {
    const isShared =
      this.hidden.some((path) => isWithin(path, realPathOf(tool) ?? tool)) ||
      (dirname(tool) === homedir() && /\/\.(local|cargo)$/.test(tool));
    return isShared ? TOOL_FOLDERS.map((name) => join(tool, name)) : [tool];
  }

  private around(shown: readonly string[], own: readonly string[]): string[] {
    const mount =
      (isShown: boolean) =>
      (path: string): Mount => ({ path, isShown });
    const extra = shown.filter((path) => !this.hidden.includes(path));
    const mounts = needed(
      [...[...this.system, ...extra].map(mount(true)), ...this.hidden.map(mount(false))].filter(
        ({ path }) => existsSync(path),
      ),
    );
    const covers = mounts.filter(({ path, isShown }) => !isShown && statSync(path).isDirectory());
    const sealed = ['/', '/dev', '/proc', ...covers.map(({ path }) => path)];
    return [
      ...APART,
      ...['--dev', '/dev', '--proc', '/proc'],
      ...this.temporary,
      ...mounts.flatMap(argumentsFor),
      ...own,
      ...sealed.flatMap((path) => ['--remount-ro', path]),
      '--',
    ];
  }
}
