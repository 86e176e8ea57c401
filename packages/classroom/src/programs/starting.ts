// Why a program does not start, in words that say what to do.
import { statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { attempt, Failure, printable, quote, Status } from '@lab/support';
import { shebangOf } from '../languages/scripts.ts';

export class CannotStart extends Failure {
  readonly reason: string;
  /** Whether the cause lies in the program's own files, and not in this machine. */
  readonly isOwnFault: boolean;

  constructor(program: string, reason: string, isOwnFault: boolean) {
    super(`Cannot start ${quote(program)}: ${reason}`, Status.usage);
    this.reason = reason;
    this.isOwnFault = isOwnFault;
  }
}

/** The system takes a carriage return for part of the interpreter's name, and then finds none. */
export function crlfFault(program: string, cwd?: string): CannotStart | undefined {
  if (!shebangOf(program, cwd)?.endsWith('\r')) return undefined;
  const advice = 'Save it with LF line endings, or name its interpreter first.';
  return new CannotStart(
    program,
    `its #! line ends with CRLF, as Windows saves it. ${advice}`,
    true,
  );
}

function whyMissing(program: string, cwd: string | undefined): string {
  if (!/[/\\]/.test(program) && !/\s/.test(program))
    return `there is no such program. For one in this folder, write ./${program}`;
  const shebang = shebangOf(program, cwd);
  if (shebang) return `the interpreter on its first line, ${quote(shebang)}, is not there.`;
  return `there is no such program.${/\s/.test(program) ? ' No shell is used, so give its arguments as separate words.' : ''}`;
}

/** The system's error, from bubblewrap's words for it. */
export function errorIn(stderr: string): Pick<NodeJS.ErrnoException, 'code' | 'message'> {
  const words = /^bwrap: execvp .*: (.*)/.exec(stderr)?.[1].toLowerCase();
  const [code] = [...getSystemErrorMap().values()].find(([, text]) => text === words) ?? [];
  return { ...(code && { code }), message: printable(stderr.trim()) };
}

export function cannotStart(
  program: string,
  { code, message }: Pick<NodeJS.ErrnoException, 'code' | 'message'>,
  cwd?: string,
): CannotStart {
  const isPath = /[/\\]/.test(program);
  if (code === 'ENOENT')
    return (
      (isPath ? crlfFault(program, cwd) : undefined) ??
      new CannotStart(program, whyMissing(program, cwd), isPath && !isAbsolute(program))
    );
  return new CannotStart(
    program,
    code === 'EACCES'
      ? 'it is not executable. Compile it, or name its interpreter first.'
      : `${message}.`,
    false,
  );
}

/** Whether a command looks like what a shell makes of `bin/*`: several programs, side by side. */
export function namesSeveralPrograms(command: readonly string[]): boolean {
  const isProgram = (path: string): boolean => {
    const stats = attempt(() => statSync(path));
    if (!stats?.isFile()) return false;
    return (stats.mode & 0o111) !== 0 || /\.(py|[cm]?js|jar|rb|exe)$/.test(path);
  };
  const [first, ...others] = command.filter(isProgram);
  const areAlike = (a: string, b: string): boolean =>
    basename(a) === basename(b) ||
    dirname(a) === dirname(b) ||
    (extname(a) !== '' && extname(a) === extname(b));
  return others.some((other, index) => areAlike(index === 0 ? first : others[index - 1], other));
}
