// Which of an upload's files could be a program, and not a report or a picture.
import { Failure } from '@lab/support';
import { bytesOf, isFolder, type ListedFile } from './files.ts';
import { isSource } from '../languages/languages.ts';
import { contentsOf } from './unpack.ts';

const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i;
const DOCUMENT =
  /(^|\/)(readme|licen[cs]e)$|\.(txt|md|pdf|docx?|odt|rtf|pages|html?|pptx?|xlsx?|csv|png|jpe?g|gif|heic|mp4|mov)$/i;
/** No student types more. */
const MOST_SOURCE_BYTES = 1e6;

/** An archive that cannot be looked into may hold a program. */
const isProgram = ({ path }: ListedFile): boolean => isSource(path) || isArchive(path);
const isNoDocument = (file: ListedFile): boolean => !isFolder(file) && !DOCUMENT.test(file.path);

export interface Upload {
  readonly files: readonly ListedFile[];
}

/** The files that count for one student, or why that cannot be told. */
export interface Choice extends Upload {
  readonly fault?: string;
}

export interface Worked extends Upload {
  /** Its files that could be a part of a program, those in its zips too. */
  readonly work: readonly ListedFile[];
}

export function isArchive(path: string): boolean {
  return ARCHIVE.test(path);
}

/** What is wrong with a submission is told when it is unpacked, if it is the one that counts. */
function unlessFailure<T>(attempt: Promise<T>, otherwise: T): Promise<T> {
  return attempt.catch((error: unknown) => {
    if (error instanceof Failure) return otherwise;
    throw error;
  });
}

/** The texts of those that are sources, with a character for each byte. */
export async function* textsOf(files: readonly ListedFile[]): AsyncGenerator<[ListedFile, string]> {
  for (const file of files.filter(({ path, size }) => isSource(path) && size <= MOST_SOURCE_BYTES))
    yield [file, (await unlessFailure(bytesOf(file), Buffer.alloc(0))).toString('latin1')];
}

/** Those that have a program. Failing any, those that may have one in a language that we lack. */
export async function withWork<T extends Upload>(uploads: readonly T[]): Promise<(T & Worked)[]> {
  const contents: (readonly ListedFile[])[] = [];
  for (const { files } of uploads)
    contents.push(await unlessFailure<readonly ListedFile[]>(contentsOf(files, true), files));
  const isWork = contents.some((files) => files.some(isProgram)) ? isProgram : isNoDocument;
  return uploads
    .map((upload, at) => ({ ...upload, work: contents[at].filter(isWork) }))
    .filter(({ work }) => work.length > 0);
}
