// Files that name their own interpreter.
import { accessSync, constants } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, startOf } from '@lab/support';

/** A script's `#!` line, with any carriage return. */
export function shebangOf(program: string, cwd = '.'): string | undefined {
  return /^#![^\n]*/.exec(startOf(resolve(cwd, program), 256))?.[0];
}

/** Whether the system would start it by this path, as it does `./bowling.py`. */
export function isScript(path: string): boolean {
  const isExecutable = attempt(() => {
    accessSync(path, constants.X_OK);
    return true;
  });
  return isExecutable === true && path.includes('/') && shebangOf(path) !== undefined;
}
