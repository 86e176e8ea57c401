import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../terminal/failure.ts';
import { causeOf } from './system-errors.ts';

/** Writes a report, and makes its folder if need be. */
export function writeText(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new Failure(`${path}: Cannot write it: ${causeOf(error)}.`);
  }
}

/** For a file whose name someone else chose: a link in its place is replaced, and not followed. */
export function writeAfresh(path: string, text: string): void {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
  } catch (error) {
    throw new Failure(`${path}: Cannot write it: ${causeOf(error)}.`);
  }
  writeText(path, text);
}
