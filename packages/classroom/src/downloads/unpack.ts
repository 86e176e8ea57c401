// Puts a submission's files into its scratch folder. It makes no links, so none can lead out.
import { chmod, copyFile, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { Failure, quote } from '@lab/support';
import { bytesOf, isFolder, unwrapped, type ListedFile } from './files.ts';
import { isSource } from '../languages/languages.ts';
import { isZip, listZip } from './zip.ts';

const MOST_BYTES = 200e6;
const MOST_FILES = 50_000;
const LEADS_OUT = /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i;
/** A zip's own permissions are not read, and a script in it may have to be run. */
const UNZIPPED_MODE = 0o700;

const CLASH = 'makes one name both a file and a folder';
/** The system's errors that a file's name causes. Any other is the machine's. */
const NAME_FAULTS: Readonly<Record<string, string | undefined>> = {
  ENAMETOOLONG: 'is too long a name',
  EEXIST: CLASH,
  EISDIR: CLASH,
  ENOTDIR: CLASH,
};

/** Makes a check that counts all the files that it has been shown. */
function newLimit(): (files: readonly ListedFile[]) => void {
  let [bytes, count] = [0, 0];
  return (files) => {
    const escaping = files.find(({ path }) => LEADS_OUT.test(path));
    if (escaping) throw new Failure(`${quote(escaping.path)} would land outside its folder.`);
    for (const { size } of files) bytes += size;
    count += files.length;
    if (bytes > MOST_BYTES) throw new Failure('It is larger than 200 MB.');
    if (count > MOST_FILES) throw new Failure('It has more than 50,000 files.');
  };
}

function shownNameOf({ path, sentAs = path, sentOn }: ListedFile): string {
  return sentOn === undefined ? sentAs : `${sentAs} (${sentOn})`;
}

async function insideOf(zip: ListedFile): Promise<readonly ListedFile[]> {
  const { path, sentAs = path, sentOn } = zip;
  const files = await listZip(await bytesOf(zip));
  return unwrapped(files.map((file) => ({ ...file, sentOn, sentAs: `${sentAs}/${file.path}` })));
}

/**
 * What `unpack` would place. A zip at the top is opened if `opensZips`, but no zip inside it.
 * @throws `Failure` for what is damaged, too large or would land outside.
 */
export async function contentsOf(
  files: readonly ListedFile[],
  opensZips: boolean,
): Promise<ListedFile[]> {
  const refuseUnsafe = newLimit();
  refuseUnsafe(files);
  const opens = ({ path }: ListedFile): boolean => opensZips && isZip(path) && !path.includes('/');
  const zipped: (readonly ListedFile[])[] = [];
  for (const zip of files.filter(opens)) {
    const inside = await insideOf(zip);
    refuseUnsafe(inside);
    zipped.push(inside);
  }
  return [...zipped.flat(), ...files.filter((file) => !opens(file))];
}

/** Of namesakes the last counts, which is the loose one. Sources must not be chosen by chance. */
async function withoutNamesakes(files: readonly ListedFile[]): Promise<Map<string, ListedFile>> {
  const kept = new Map<string, ListedFile>();
  for (const file of files) {
    const path = posix.normalize(file.path);
    const other = kept.get(path);
    if (other && isSource(path) && !(await bytesOf(other)).equals(await bytesOf(file))) {
      const names = [other, file].map((one) => quote(shownNameOf(one))).join(' or ');
      throw new Failure(`It is not clear which file counts: ${names}.`);
    }
    kept.set(path, file);
  }
  return kept;
}

async function place(file: ListedFile, folder: string): Promise<void> {
  const { path, origin } = file;
  const to = join(folder, path);
  try {
    await mkdir(isFolder(file) ? to : dirname(to), { recursive: true });
    if (isFolder(file)) return;
    if (typeof origin === 'function') {
      await writeFile(to, await origin(), { mode: UNZIPPED_MODE });
    } else {
      await copyFile(origin, to);
      await chmod(to, (await stat(origin)).mode | 0o600);
    }
  } catch (error) {
    const fault = NAME_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault === undefined ? error : new Failure(`${quote(path)} ${fault}.`);
  }
}

/**
 * Resolves to the name that the teacher would know each placed file by, under its path.
 * @throws `Failure` for what is the submission's own doing, and Node's error for the machine's.
 */
export async function unpack(
  files: readonly ListedFile[],
  folder: string,
  opensZips: boolean,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const [path, file] of await withoutNamesakes(await contentsOf(files, opensZips))) {
    await place(file, folder);
    if (!isFolder(file)) names.set(path, shownNameOf(file));
  }
  return names;
}
