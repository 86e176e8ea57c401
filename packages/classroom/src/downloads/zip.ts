import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { Failure } from '@lab/support';
import { fromBufferPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { isLitter, type ListedFile } from './files.ts';

/** A damaged zip can claim billions of entries. */
const MOST_ENTRIES = 200_000;
const DAMAGED = 'The zip is damaged, or needs a password.';
const UTF8_FLAG = 0x800;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** macOS writes UTF-8 names without saying so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.\/)+/, '');
}

/** yauzl leaves the checksum to its caller. */
async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const content = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined);
  if (!content || crc32(content) !== entry.crc32) throw new Failure(DAMAGED);
  return content;
}

/** yauzl stops at an entry that is longer than it declares, so the sizes can be trusted. */
export async function listZip(bytes: Buffer): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  try {
    // With `decodeStrings`, one student's `../name` would have the whole download refused.
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES) throw new Failure('The zip has more than 200,000 entries.');
    for await (const entry of zip.eachEntry()) {
      const size = Math.max(entry.compressedSize, entry.uncompressedSize);
      files.push({ path: pathOf(entry), size, origin: () => readEntry(zip, entry) });
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(DAMAGED);
  }
  return files.filter((file) => file.path !== '' && !isLitter(file));
}
