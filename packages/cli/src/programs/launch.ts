// Windows cannot start a .cmd or .bat file by itself. Node's documentation of child_process says to
// hand it to cmd.exe, which reads its own special characters, so those are escaped here.
import type { SpawnOptionsWithoutStdio } from 'node:child_process';
import { existsSync } from 'node:fs';
import { win32 } from 'node:path';

const BATCH = /\.(cmd|bat)$/i;

/** What to hand to `spawn`. */
export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly options: SpawnOptionsWithoutStdio;
}

function escape(text: string): string {
  return text.replace(/[()%!^"<>&|;, ]/g, '^$&');
}

/** Quoted as a C program's arguments are, and escaped twice: the batch file reads it again. */
function batchArgument(text: string): string {
  return escape(escape(`"${text.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`));
}

export function windowsLaunch(
  program: string,
  args: readonly string[],
  folders: readonly string[],
  exists: (path: string) => boolean,
): Launch {
  const endings = BATCH.test(program) ? [''] : ['.com', '.exe', '.bat', '.cmd'];
  const found = (/[/\\]/.test(program) ? folders.slice(0, 1) : folders)
    .flatMap((folder) => endings.map((ending) => win32.resolve(folder, program + ending)))
    .find(exists);
  if (found === undefined || !BATCH.test(found)) return { file: program, args, options: {} };
  const line = [escape(found), ...args.map(batchArgument)].join(' ');
  const options = { windowsVerbatimArguments: true };
  return { file: 'cmd.exe', args: ['/d', '/s', '/c', `"${line}"`], options };
}

export function launchOf(program: string, args: readonly string[], cwd = '.'): Launch {
  if (process.platform !== 'win32') return { file: program, args, options: {} };
  return windowsLaunch(program, args, [cwd, ...(process.env.PATH ?? '').split(';')], existsSync);
}
