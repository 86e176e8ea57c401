// The files that enter a contest, or play as an opponent.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { startOf } from '@lab/support';
import type { Misconduct } from './misconduct.ts';
import type { Workspace } from '../programs/workspace.ts';

/** How much of a file is read to tell what kind of bot it is. */
const BYTES_READ = 1e6;
/** How a file in machine code starts: on Windows, and then as ELF or Mach-O. */
const MACHINE_CODE = process.platform === 'win32' ? /^MZ/ : /^(\x7fELF|[\xce\xcf]\xfa\xed\xfe)/;
const JAVASCRIPT = /\.[cm]?[jt]s$/i;
const READS_INPUT = /\bstdin\b|readFileSync\(\s*0/;
const EXPORTS = /\bexport\s*(default\b|\{)|\bexports\b/;

export interface BotProgram {
  /** For a module, only its path, which a game's host is given. */
  readonly command: readonly string[];
  readonly isModule: boolean;
  readonly workspace: Workspace;
}

export interface Entrant {
  readonly name: string;
  /** How it is started, or why it cannot be. A built-in name has none. */
  readonly entry?: BotProgram | Misconduct;
}

/** A runner's own paths are meant from where the command was typed, and not from the bot's folder. */
function anchored(word: string): string {
  return /[./\\]/.test(word) && existsSync(word) ? resolve(word) : word;
}

/** A file of a workspace, as a bot. JavaScript is a module, unless it reads input and exports nothing. */
export function botProgramOf(
  workspace: Workspace,
  path: string,
  runner: readonly string[] = [],
): BotProgram {
  // A whole path can be taken neither for a flag nor for a program on the PATH.
  const file = resolve(workspace.folder, path);
  const text = startOf(file, BYTES_READ);
  if (JAVASCRIPT.test(file)) {
    const isModule = EXPORTS.test(text) || !READS_INPUT.test(text);
    return { command: isModule ? [file] : [process.execPath, file], isModule, workspace };
  }
  const before = MACHINE_CODE.test(text) ? [] : runner.map(anchored);
  return { command: [...before, file], isModule: false, workspace };
}

/** @param host - The built script that serves this game's modules, and its own arguments. */
export function hosted(entry: BotProgram, [host, ...args]: readonly string[]): BotProgram {
  if (!entry.isModule) return entry;
  return {
    ...entry,
    command: [process.execPath, resolve(__dirname, host), ...entry.command, ...args],
  };
}
