import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { unzipSync, type UnzipFileFilter, type Unzipped } from 'fflate';
import { Failure } from '../terminal/failure.ts';
import { isLitter, type Listed } from './files.ts';

/** A damaged zip can claim billions of entries. */
const MOST_ENTRIES = 200_000;
const DAMAGED = 'The zip is damaged, or needs a password.';

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function unzip(zip: Buffer, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(DAMAGED);
  }
}

/** Many zips hold UTF-8 names without saying so, and some from Windows hold backslashes. */
function pathOf(entry: string): string {
  const bytes = Buffer.from(entry, 'latin1');
  const name = bytes.toString('latin1') === entry && isUtf8(bytes) ? bytes.toString() : entry;
  return name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

/** fflate never unpacks more than an entry declares, so the sizes can be trusted. */
export function listZip(zip: Buffer): Listed[] {
  const files: Listed[] = [];
  unzip(zip, ({ name, size, originalSize }) => {
    const origin = { zip, entry: name };
    if (
      files.push({ path: pathOf(name), size: Math.max(size, originalSize), origin }) > MOST_ENTRIES
    )
      throw new Failure('The zip has more than 200,000 entries.');
    return false;
  });
  return files.filter((file) => file.path !== '' && !isLitter(file));
}

/** fflate neither checks nor tells a checksum, but a whole entry's is in the index at the zip's end. */
function isWhole(content: Uint8Array, zip: Buffer): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(content));
  return zip.lastIndexOf(checksum) >= 0;
}

/** Unpacks only these entries, in one pass. */
export function readEntries(zip: Buffer, entries: readonly string[]): Unzipped {
  const wanted = new Set(entries);
  const contents = unzip(zip, ({ name }) => wanted.delete(name));
  if (!entries.every((entry) => isWhole(contents[entry], zip))) throw new Failure(DAMAGED);
  return contents;
}
