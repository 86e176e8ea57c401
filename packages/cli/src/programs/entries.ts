// The files that enter a contest, or play as an opponent.
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Failure, Status } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';
import type { Misconduct } from './bot.ts';

/** How much of a file is read to tell what kind of bot it is. */
const BYTES_READ = 1e6;
/** How a file in machine code starts: on Windows, and then as ELF or Mach-O. */
const MACHINE_CODE = process.platform === 'win32' ? /^MZ/ : /^(\x7fELF|[\xce\xcf]\xfa\xed\xfe)/;
const JAVASCRIPT = /\.[cm]?[jt]s$/i;
const READS_INPUT = /\bstdin\b|readFileSync\(\s*0/;
const EXPORTS = /\bexport\s*(default\b|\{)|\bexports\b/;

export interface Entry {
  /** For a module, only its path, which a game's host is given. */
  readonly command: readonly string[];
  readonly isModule: boolean;
  /** Where it runs. */
  readonly folder: string;
}

export interface Entrant {
  readonly name: string;
  /** How it is started, or why it cannot be. A built-in name has none. */
  readonly entry?: Entry | Misconduct;
}

/** @param builtIn - What else the name could have been, for the message. */
export function requireFile(name: string, builtIn: string): void {
  if (existsSync(name)) return;
  throw new Failure(
    `${quote(name)} is not built in, and is not a file. Give ${builtIn}, or the path of a bot or of a class's download.`,
    Status.usage,
  );
}

function startOf(path: string): string {
  try {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.alloc(BYTES_READ);
      return bytes.toString('latin1', 0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  } catch {
    return ''; // Starting it will show why it cannot be read.
  }
}

/** A runner's own paths are meant from where the command was typed, and not from the bot's folder. */
function anchored(word: string): string {
  return /[./\\]/.test(word) && existsSync(word) ? resolve(word) : word;
}

/** A file that is run where it lies. JavaScript is a module, unless it reads input and exports nothing. */
export function entryOf(path: string, runner: readonly string[] = []): Entry {
  // A whole path can be taken neither for a flag nor for a program on the PATH.
  const file = resolve(path);
  const folder = dirname(file);
  const text = startOf(file);
  if (JAVASCRIPT.test(file)) {
    const isModule = EXPORTS.test(text) || !READS_INPUT.test(text);
    return { command: isModule ? [file] : [process.execPath, file], isModule, folder };
  }
  const before = MACHINE_CODE.test(text) ? [] : runner.map(anchored);
  return { command: [...before, file], isModule: false, folder };
}

/** @param host - The built script that serves this game's modules, and its own arguments. */
export function hosted(entry: Entry, [host, ...args]: readonly string[]): Entry {
  if (!entry.isModule) return entry;
  return {
    ...entry,
    command: [process.execPath, resolve(__dirname, host), ...entry.command, ...args],
  };
}
