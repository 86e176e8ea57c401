// Puts a submission's files into its scratch folder. It makes no links, so none can lead out.
import { chmod, copyFile, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';
import { isFolder, unwrapped, type Listed } from './files.ts';
import { isZip, listZip, readEntries } from './zip.ts';

const MOST_BYTES = 200e6;
const MOST_FILES = 50_000;
const LEADS_OUT = /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i;
/** A zip's own permissions are not read, and a script in it may have to be run. */
const UNZIPPED_MODE = 0o700;

function refuseUnsafe(files: readonly Listed[]): void {
  const escaping = files.find(({ path }) => LEADS_OUT.test(path));
  if (escaping) throw new Failure(`${quote(escaping.path)} would land outside its folder.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Failure('It is larger than 200 MB.');
  if (files.length > MOST_FILES) throw new Failure('It has more than 50,000 files.');
}

async function place(files: readonly Listed[], folder: string): Promise<void> {
  const zips = new Map<Buffer, Map<string, string>>();
  for (const file of files) {
    const { origin } = file;
    const to = join(folder, file.path);
    await mkdir(isFolder(file) ? to : dirname(to), { recursive: true });
    if (isFolder(file)) continue;
    if ('zip' in origin) {
      zips.set(
        origin.zip,
        (zips.get(origin.zip) ?? new Map<string, string>()).set(to, origin.entry),
      );
    } else {
      await copyFile(origin, to);
      await chmod(to, (await stat(origin)).mode | 0o600);
    }
  }
  for (const [zip, entries] of zips) {
    const contents = readEntries(zip, [...entries.values()]);
    for (const [to, entry] of entries)
      await writeFile(to, contents[entry], { mode: UNZIPPED_MODE });
  }
}

async function insideOf({ origin }: Listed): Promise<readonly Listed[]> {
  const bytes =
    'zip' in origin
      ? readEntries(origin.zip, [origin.entry])[origin.entry]
      : await readFile(origin);
  return unwrapped(listZip(Buffer.from(bytes)));
}

/**
 * A zip at the top is opened if `opensZips`, but no zip inside it.
 * @throws `Failure` for what is damaged, too large or would land outside.
 */
export async function unpack(
  files: readonly Listed[],
  folder: string,
  opensZips: boolean,
): Promise<void> {
  refuseUnsafe(files);
  const zips = files.filter(({ path }) => opensZips && isZip(path) && !path.includes('/'));
  let all = files.filter((file) => !zips.includes(file));
  for (const zip of zips) {
    all = [...(await insideOf(zip)), ...all];
    refuseUnsafe(all);
  }
  // A loose file wins over its namesake in a zip.
  await place([...new Map(all.map((file) => [file.path, file])).values()], folder);
}
