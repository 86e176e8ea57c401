// Which of a student's files count in Canvas, which numbers them, and under what names.
import { posix } from 'node:path';
import { quote, stemOf } from '@lab/support';
import { groupBy, unwrapped, type ListedFile } from './files.ts';
import { isArchive, textsOf, withWork, type Choice, type Worked } from './uploads.ts';

/** Canvas adds `-1`, `-2` and so on to a name that the student has used before. */
const SUFFIX = /(?<=[^/])-\d+(?=(\.\w+)?$)/;
/** The last part of a path in quotes, as in `#include "part-1.h"`. */
const QUOTED_NAME = /(?<=["'/])[^"'/\n]+(?=["'])/g;

export interface Numbered extends ListedFile {
  /** A later upload has a higher one. */
  readonly fileId: number;
}

interface Rival extends Worked {
  readonly files: readonly Numbered[];
}

/** The names that a student may have given it: `a-1-2.c`, `a-1.c` and `a.c`. */
function namesOf(path: string): string[] {
  const names = [path];
  for (let name = path; SUFFIX.test(name); names.push(name)) name = name.replace(SUFFIX, '');
  return names;
}

const plainNameOf = (path: string): string => namesOf(path).at(-1) ?? path;
const newestOf = (files: readonly Numbered[]): Numbered =>
  files.reduce((best, file) => (file.fileId > best.fileId ? file : best));

/** The name by which another source asks for each file, where one does. */
async function wantedNames(
  files: readonly ListedFile[],
): Promise<(file: ListedFile) => string | undefined> {
  const quoted = new Set<string>();
  if (files.length > 1 && files.some(({ path }) => SUFFIX.test(path)))
    for await (const [{ path }, text] of textsOf(files))
      for (const [name] of text.matchAll(QUOTED_NAME)) if (name !== path) quoted.add(name);
  // `require` needs no ending.
  const isWanted = (name: string): boolean =>
    quoted.has(name) || quoted.has(name.replace(/\.js$/, ''));
  return ({ path }) => namesOf(path).find(isWanted);
}

/**
 * `a.py` and `a-1.py` are one file sent twice. `a-1.py` and `a-2.py` may be two parts, and so keep
 * their names.
 */
async function withOwnNames(files: readonly Numbered[]): Promise<Numbered[]> {
  const wanted = await wantedNames(files);
  const paths = new Set(files.map(({ path }) => path));
  const firstNameOf = (file: ListedFile): string =>
    wanted(file) ??
    namesOf(file.path)
      .filter((name) => paths.has(name))
      .at(-1) ??
    file.path;
  const distinct = groupBy(files, firstNameOf).map(newestOf);
  return groupBy(distinct, ({ path }) => plainNameOf(path)).flatMap((kin) =>
    kin.map((file) => ({
      ...file,
      path: kin.length > 1 ? firstNameOf(file) : (wanted(file) ?? plainNameOf(file.path)),
    })),
  );
}

/** The loose files that are not work, such as a report, do not date the rest. */
function datedFilesOf({ files, work }: Rival): readonly Numbered[] {
  const own = new Set(work);
  const loose = files.filter((file) => own.has(file));
  return loose.length > 0 ? loose : files;
}

/** Whether `newer` is plainly another version of `older`, and not another part or a patch. */
function replaces(newer: Rival, older: Rival): boolean {
  const [news, old] = [datedFilesOf(newer), newestOf(datedFilesOf(older))];
  if (news.some(({ fileId }) => fileId < old.fileId)) return false;
  if (isArchive(news[0].path) && isArchive(old.path)) {
    const [name, oldName] = [stemOf(news[0].path), stemOf(old.path)];
    if (name.replace(/\d+/g, '0') === oldName.replace(/\d+/g, '0')) return false;
    if (name.startsWith(oldName)) return true;
  }
  const nameOf = ({ path }: ListedFile): string => plainNameOf(posix.basename(path));
  const names = new Set(newer.work.map(nameOf));
  return older.work.every((file) => isArchive(file.path) || names.has(nameOf(file)));
}

/** Each zip could be the program, and so could the loose files together. They are never mixed. */
export async function newestProgram(entries: readonly Numbered[]): Promise<Choice> {
  const files = await withOwnNames(entries.filter(({ path }) => path !== ''));
  const bundles = groupBy(files, ({ path }) => (isArchive(path) ? path : ''));
  const rivals = bundles.length > 1 ? await withWork(bundles.map((all) => ({ files: all }))) : [];
  if (rivals.length < 2) return { files: unwrapped(files) };

  const lastOf = (rival: Rival): Numbered => newestOf(datedFilesOf(rival));
  const [newest, ...older] = rivals.sort((a, b) => lastOf(b).fileId - lastOf(a).fileId);
  const doubt = older.find((rival) => !replaces(newest, rival));
  if (doubt) {
    const names = [doubt, newest].map(lastOf).map(({ path, sentAs = path }) => quote(sentAs));
    return { files: [], fault: `It is not clear which upload counts: ${names.join(' or ')}.` };
  }
  const replaced = new Set(older.flatMap(datedFilesOf));
  return { files: files.filter((file) => !replaced.has(file)) };
}
