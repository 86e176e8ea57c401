// Results are written whole or not at all, and never over what they were made from.
import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { attempt, causeOf, Failure, Status } from '@lab/support';
import { replaceFile } from './replace-file.ts';

function writing(path: string, action: () => void, status: Status = Status.badData): void {
  try {
    action();
  } catch (error) {
    throw new Failure(`${path}: Cannot write it: ${causeOf(error)}.`, status);
  }
}

/** Writes a result, and makes its folder if need be. */
export function writeResult(path: string, content: string | Buffer): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, content);
  });
}

/** For a file whose name someone else chose: a link in its place is replaced, and not followed. */
export function writeAfresh(path: string, text: string): void {
  writing(path, () => {
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
  });
  writeResult(path, text);
}

/** Whether writing here would replace anything. */
export function hasContent(path: string): boolean {
  const stats = attempt(() => statSync(path));
  return stats !== undefined && stats.isFile() && stats.size > 0;
}

/** The same for every name and spelling of one file. */
function identityOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { bigint: true }));
  return stats && `${stats.dev} ${stats.ino}`;
}

function withFolders(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withFolders(dirname(path))];
}

/** @throws `Failure` if an output is one of the inputs, or a file inside one. */
export function refuseReplacing(inputs: readonly string[], outputs: readonly string[]): void {
  const given = new Set(inputs.flatMap((path) => identityOf(path) ?? []));
  for (const output of outputs.filter(identityOf)) {
    if (withFolders(realpathSync(output)).some((path) => given.has(identityOf(path) ?? '')))
      throw new Failure(
        `${output} is one of the inputs, so it is not replaced. Choose another name.`,
        Status.usage,
      );
  }
}

/** Finds out before long work that its result could not be written. */
export function requireWritable(path: string): void {
  const check = (): void => {
    const isThere = identityOf(path) !== undefined;
    if (!isThere) mkdirSync(dirname(path), { recursive: true });
    else if (statSync(path).isDirectory()) closeSync(openSync(path, 'r+'));
    accessSync(isThere ? path : dirname(path), constants.W_OK);
  };
  writing(path, check, Status.usage);
}
