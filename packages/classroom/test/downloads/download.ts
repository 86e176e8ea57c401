import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '@lab/support';
import { submissionsIn } from '../../src/downloads/submissions.ts';
import { unpack } from '../../src/downloads/unpack.ts';
import { zipOf } from '../../../cli/test/class.ts';
import { file, folder } from '../../../cli/test/folder.ts';

export const studentsIn = (files) => submissionsIn([file('work.zip', zipOf(files))]);

/** Each placed file as `path < shown name: content`, or why there are none. */
export async function placed({ files, fault }) {
  if (fault) return fault;
  const scratch = mkdtempSync(join(folder, 'scratch-'));
  try {
    return Array.from(
      await unpack(files, scratch, true),
      ([path, shown]) => `${path} < ${shown}: ${readFileSync(join(scratch, path), 'utf8')}`,
    ).sort();
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}

export const placedFrom = async (files) => Promise.all((await studentsIn(files)).map(placed));
