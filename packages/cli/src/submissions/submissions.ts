// From the paths on a command line to one submission for each student.
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { causeOf } from '../input/system-errors.ts';
import { Failure } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';
import { listFolder, topOf, unwrapped, type Listed } from './files.ts';
import { LAYOUTS, type Label, type Layout } from './layouts.ts';
import { isZip, listZip } from './zip.ts';

const MOST_ZIP_BYTES = 1e9;
/** The share of the names at the top that must follow a layout. The rest are strays. */
const CLASS_SHARE = 0.5;
/** A download that was unpacked and packed again gains a folder each time. */
const MOST_WRAPPINGS = 2;

export interface Submission {
  readonly name: string;
  /** The course system's, for one that came in a download. */
  readonly id?: string;
  readonly late?: boolean;
  /** The path that it was given by, unless it came in a download. */
  readonly path?: string;
  readonly files: readonly Listed[];
  /** The file to run, where someone has named it. */
  readonly entry?: string;
  /** Why its files could not be listed. */
  readonly fault?: string;
}

type Warn = (message: string) => void;

/** Why a submission cannot be read. An error of our own is thrown again. */
export function faultOf(error: unknown): string {
  return error instanceof Failure ? error.message : `Cannot read it: ${causeOf(error)}.`;
}

function submissionOf(entries: readonly (readonly [Label, Listed])[]): Submission {
  const last = entries.reduce((most, [{ attempt = 0 }]) => Math.max(most, attempt), 0);
  const counted = entries
    .filter(([{ attempt = 0 }]) => attempt === last)
    .sort(([a], [b]) => (a.version ?? 0) - (b.version ?? 0));
  const files = new Map(counted.map(([{ file }, listed]) => [file, { ...listed, path: file }]));
  files.delete('');
  const [{ name, id, late }] = counted[counted.length - 1];
  return { name, id, ...(late !== undefined && { late }), files: unwrapped([...files.values()]) };
}

function studentsOf(files: readonly Listed[], { pattern, label }: Layout): Submission[] {
  const matches = files.flatMap((file) => {
    const parts = pattern.exec(file.path)?.groups;
    return parts ? [{ file, parts }] : [];
  });
  const others = matches.map(({ parts }) => parts);
  const students = new Map<string, [Label, Listed][]>();
  for (const { file, parts } of matches) {
    const found = label(parts, others);
    const entries = students.get(found.id) ?? [];
    entries.push([found, file]);
    students.set(found.id, entries);
  }
  return Array.from(students.values(), submissionOf);
}

function classIn(files: readonly Listed[], warn: Warn): Submission[] | undefined {
  let inside = files;
  for (let depth = 0; depth <= MOST_WRAPPINGS; depth++, inside = unwrapped(inside)) {
    for (const [system, layout] of Object.entries(LAYOUTS)) {
      const known = new Set(inside.filter(({ path }) => layout.pattern.test(path)).map(topOf));
      const tops = [...new Set(inside.map(topOf))].filter((top) => top !== layout.extra);
      if (known.size === 0 || known.size < CLASS_SHARE * tops.length) continue;
      for (const stray of tops.filter((top) => !known.has(top)))
        warn(`${quote(stray)} is left out, since ${system} does not name a submission so.`);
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
    return { name, path, files: [], fault: faultOf(error) };
  }
}

/** Its files, as they would be named in the download that it is a part of. */
function asEntries({ name, path, isFolder, files }: Given): readonly Listed[] {
  if (!isFolder) return files;
  const inside = files.map((file) => ({ ...file, path: `${name}/${file.path}` }));
  return [{ path: `${name}/`, size: 0, origin: Buffer.from(path) }, ...inside];
}

async function expand(given: Given, warn: Warn): Promise<Submission[]> {
  const { path, files, isFolder } = given;
  if (isFolder) return classIn(files, warn) ?? [given];
  if (!isZip(path) || files.length === 0) return [given];
  try {
    if (files[0].size > MOST_ZIP_BYTES) throw new Failure('The zip is larger than 1 GB.');
    return classIn(listZip(await readFile(path)), warn) ?? [given];
  } catch (error) {
    return [{ ...given, fault: faultOf(error) }];
  }
}

/** The paths that together are a download's entries, and the students in it. */
function looseClassIn(all: readonly Given[], warn: Warn): [Given[], Submission[]] {
  const follows = (given: Given, { pattern }: Layout): boolean =>
    asEntries(given).some(({ path }) => pattern.test(path));
  const layout = Object.values(LAYOUTS).find((one) => all.some((given) => follows(given, one)));
  if (!layout) return [[], []];
  const parts = all.filter((given) => follows(given, layout) || given.name === layout.extra);
  const students = studentsOf(parts.flatMap(asEntries), layout);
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
 * else is one submission. One that cannot be read is still given, and `prepare` tells why.
 */
export async function submissionsIn(
  paths: readonly string[],
  warn: Warn = (): void => undefined,
): Promise<Submission[]> {
  const all: Given[] = [];
  for (const path of paths) all.push(await open(path));
  const [parts, students] = looseClassIn(all, warn);
  const submissions: Submission[] = [];
  for (const given of all) {
    if (!parts.includes(given)) submissions.push(...(await expand(given, warn)));
    else if (given === parts[0]) submissions.push(...students);
  }
  return submissions;
}
