// From the paths on a command line to one submission for each student.
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { causeOf, Failure, printable, quote, Status } from '@lab/support';
import { groupBy, isFolder, listFolder, topOf, unwrapped, type ListedFile } from './files.ts';
import { LAYOUTS, partsOf, type Layout, type Owner, type System } from './layouts.ts';
import { isZip, listZip } from './zip.ts';

const MOST_ZIP_BYTES = 1e9;
/** The share of the names at the top that must follow a layout. The rest are strays. */
const CLASS_SHARE = 0.5;
/** A download that was unpacked and packed again gains a folder each time. */
const MOST_WRAPPINGS = 2;

export interface Submission extends Owner {
  /** For one that came in a download. */
  readonly system?: System;
  /** The path that it was given by, unless it came in a download. */
  readonly path?: string;
  readonly files: readonly ListedFile[];
  /** The file to run, where someone has named it. */
  readonly entry?: string;
  /** Why it gets no mark: its files could not be listed, or it is not clear which count. */
  readonly fault?: string;
}

type Warn = (message: string) => void;

/** Why a submission cannot be read. An error of our own is thrown again. */
export function faultOf(error: unknown): string {
  return error instanceof Failure ? error.message : `Cannot read it: ${causeOf(error)}.`;
}

async function studentsOf(files: readonly ListedFile[], layout: Layout): Promise<Submission[]> {
  const matches = files.flatMap((listed) => {
    const parts = partsOf(listed.path, layout);
    return parts ? [{ listed, parts }] : [];
  });
  const owners = layout.owners(matches.map(({ parts }) => parts));
  const entries = matches.map(({ listed, parts: { file = '', date, fileId = 0 } }, at) => ({
    owner: owners[at],
    file: { ...listed, path: file, sentAs: file, sentOn: date, fileId: Number(fileId) },
  }));
  const students: Submission[] = [];
  for (const own of groupBy(entries, ({ owner }) => owner.id ?? `/${owner.name}`)) {
    const { owner } = own.find((entry) => entry.owner.late) ?? own[0];
    const choice = await layout
      .choose(own.map(({ file }) => file))
      .catch((error: unknown) => ({ files: [], fault: faultOf(error) }));
    // macOS stores an accent apart from its letter.
    students.push({ ...owner, name: owner.name.normalize(), system: layout.system, ...choice });
  }
  return students;
}

async function classIn(
  files: readonly ListedFile[],
  warn: Warn,
): Promise<Submission[] | undefined> {
  let inside = files;
  for (let depth = 0; depth <= MOST_WRAPPINGS; depth++, inside = unwrapped(inside)) {
    for (const layout of LAYOUTS) {
      const known = new Set(inside.filter(({ path }) => partsOf(path, layout)).map(topOf));
      const tops = [...new Set(inside.map(topOf))].filter((top) => top !== layout.extra);
      if (known.size === 0 || known.size < CLASS_SHARE * tops.length) continue;
      for (const stray of tops.filter((top) => !known.has(top)))
        warn(`${quote(stray)} is left out, since ${layout.system} does not name a submission so.`);
      return studentsOf(inside, layout);
    }
  }
  return undefined;
}

interface Given extends Submission {
  readonly path: string;
  readonly isFolder?: boolean;
}

async function open(path: string): Promise<Given> {
  const name = basename(resolve(path));
  const origin = Buffer.from(path);
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return { name, path, isFolder: true, files: listFolder(origin) };
    return { name, path, files: stats.isFile() ? [{ path: name, size: stats.size, origin }] : [] };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR')
      throw new Failure(`${printable(path)}: ${faultOf(error)}`, Status.usage);
    return { name, path, files: [], fault: faultOf(error) };
  }
}

/** Its files, as they would be named in the download that it is a part of. */
function asEntries(given: Given): readonly ListedFile[] {
  const { name, path, files } = given;
  if (!given.isFolder) return files;
  const inside = files.map((file) => ({ ...file, path: `${name}/${file.path}` }));
  return [{ path: `${name}/`, size: 0, origin: Buffer.from(path) }, ...inside];
}

function isEmpty(files: readonly ListedFile[]): boolean {
  const isExtra = ({ path }: ListedFile): boolean => LAYOUTS.some(({ extra }) => extra === path);
  return unwrapped(files).every((file) => isFolder(file) || isExtra(file));
}

/** Among several paths, an empty one is a student's. Alone, it is the wrong download. */
async function expand(given: Given, isAlone: boolean, warn: Warn): Promise<Submission[]> {
  const { path } = given;
  let { files } = given;
  if (!given.isFolder) {
    if (!isZip(path) || files.length === 0) return [given];
    try {
      if (files[0].size > MOST_ZIP_BYTES) throw new Failure('The zip is larger than 1 GB.');
      files = await listZip(await readFile(path));
    } catch (error) {
      return [{ ...given, fault: faultOf(error) }];
    }
  }
  const students = await classIn(files, warn);
  if (!students && isAlone && isEmpty(files))
    throw new Failure(`${printable(path)} has no submission in it.`, Status.usage);
  return students ?? [given];
}

/** The paths that together are a download's entries, and the students in it. */
async function looseClassIn(all: readonly Given[], warn: Warn): Promise<[Given[], Submission[]]> {
  const follows = (given: Given, layout: Layout): boolean =>
    asEntries(given).some(({ path }) => partsOf(path, layout));
  const layout = LAYOUTS.find((one) => all.some((given) => follows(given, one)));
  if (!layout) return [[], []];
  const parts = all.filter((given) => follows(given, layout) || given.name === layout.extra);
  const students = await studentsOf(parts.flatMap(asEntries), layout);
  if (students.length > 1 || parts.length === 1) return [parts, students];
  // `hw_1_1_ann.py` and `hw_1_2_bo.py` are named just as Canvas names two files of one student's.
  // One digit numbers an exercise, and no student.
  if (/^\d$/.test(students[0].id ?? '')) return [[], []];
  warn(
    `${parts.length} paths are named as in a course system's download, and so were taken for the work of ${quote(students[0].name)} alone. If they are several students', put each in a folder of its own.`,
  );
  return [parts, students];
}

/**
 * A zip, a folder or a list of paths whose names follow a course system's layout is a class. Anything
 * else is one submission. One that cannot be read is still given, with its `fault`.
 * @throws `Failure` for a path that does not exist, and for a download with no submission in it.
 */
export async function submissionsIn(
  paths: readonly string[],
  warn: Warn = (): void => undefined,
): Promise<Submission[]> {
  const all: Given[] = [];
  for (const path of paths) all.push(await open(path));
  const [parts, students] = await looseClassIn(all, warn);
  const taken = new Set(parts);
  const submissions: Submission[][] = [];
  for (const given of all) {
    if (!taken.has(given)) submissions.push(await expand(given, all.length === 1, warn));
    else if (given === parts[0]) submissions.push(students);
  }
  return submissions.flat();
}
