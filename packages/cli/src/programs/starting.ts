// Why a program does not start, in words that say what to do.
import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { Failure, Status } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';

export class CannotStart extends Failure {
  readonly reason: string;

  constructor(program: string, reason: string) {
    super(`Cannot start ${quote(program)}: ${reason}`, Status.usage);
    this.reason = reason;
  }
}

/** A script's `#!` line, with any carriage return. */
function shebangOf(program: string, cwd = '.'): string | undefined {
  try {
    const file = openSync(resolve(cwd, program), 'r');
    const start = Buffer.alloc(256);
    const length = readSync(file, start);
    closeSync(file);
    return /^#![^\n]*/.exec(start.toString('utf8', 0, length))?.[0];
  } catch {
    return undefined; // What cannot be read is no script.
  }
}

/** Whether the system would start it by this path, as it does `./bowling.py`. */
export function isScript(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return path.includes('/') && shebangOf(path) !== undefined;
  } catch {
    return false;
  }
}

/** The system takes a carriage return for part of the interpreter's name, and then finds none. */
export function crlfFault(program: string, cwd?: string): CannotStart | undefined {
  if (!shebangOf(program, cwd)?.endsWith('\r')) return undefined;
  const advice = 'Save it with LF line endings, or name its interpreter first.';
  return new CannotStart(program, `its #! line ends with CRLF, as Windows saves it. ${advice}`);
}

function whyMissing(program: string, cwd: string | undefined): string {
  if (!/[/\\]/.test(program) && !/\s/.test(program))
    return `there is no such program. For one in this folder, write ./${program}`;
  const shebang = shebangOf(program, cwd);
  if (shebang) return `the interpreter on its first line, ${quote(shebang)}, is not there.`;
  return `there is no such program.${/\s/.test(program) ? ' No shell is used, so give its arguments as separate words.' : ''}`;
}

export function cannotStart(
  program: string,
  { code, message }: NodeJS.ErrnoException,
  cwd?: string,
): CannotStart {
  if (code === 'ENOENT')
    return (
      (/[/\\]/.test(program) ? crlfFault(program, cwd) : undefined) ??
      new CannotStart(program, whyMissing(program, cwd))
    );
  return new CannotStart(
    program,
    code === 'EACCES'
      ? 'it is not executable. Compile it, or name its interpreter first.'
      : `${message}.`,
  );
}

/** Whether a command looks like what a shell makes of `bin/*`: several programs, side by side. */
export function namesSeveralPrograms(command: readonly string[]): boolean {
  const modeOf = (path: string): number | undefined => {
    try {
      const stats = statSync(path);
      return stats.isFile() ? stats.mode : undefined;
    } catch {
      return undefined; // An argument need not be a path at all.
    }
  };
  const isProgram = (path: string): boolean => {
    const mode = modeOf(path);
    return mode !== undefined && ((mode & 0o111) !== 0 || /\.(py|[cm]?js|jar|rb|exe)$/.test(path));
  };
  const [first, ...others] = command.filter(isProgram);
  const areAlike = (a: string, b: string): boolean =>
    basename(a) === basename(b) ||
    dirname(a) === dirname(b) ||
    (extname(a) !== '' && extname(a) === extname(b));
  return others.some((other, index) => areAlike(index === 0 ? first : others[index - 1], other));
}
