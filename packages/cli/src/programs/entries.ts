// The files that enter a contest, or play as an opponent.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure, Status } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';

export interface Entry {
  readonly command: readonly string[];
  readonly isModule: boolean;
}

/** @param builtIn - What else the name could have been, for the message. */
export function requireFile(name: string, builtIn: string): void {
  if (existsSync(name)) return;
  throw new Failure(
    `${quote(name)} is not built in, and is not a file. Give ${builtIn}, or the path of a JavaScript module or a program.`,
    Status.usage,
  );
}

export function isModule(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/** @param host - The built script that serves this game's modules, and its own arguments. */
export function entryOf(
  path: string,
  runner: readonly string[] | undefined,
  [host, ...args]: readonly string[],
): Entry {
  // A whole path can be taken neither for a flag nor for a program on the PATH.
  const file = resolve(path);
  if (!isModule(path)) return { command: [...(runner ?? []), file], isModule: false };
  return {
    command: [process.execPath, resolve(__dirname, host), file, ...args],
    isModule: true,
  };
}
