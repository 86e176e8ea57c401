import { isUtf8 } from 'node:buffer';
// The full `encoding.js`, once `files.ts` has loaded it, adds the East Asian encodings to this one.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A byte order mark outranks `encoding`, which is a lower-case name from the Encoding Standard. */
export function decode(
  bytes: Uint8Array,
  encoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252',
): string {
  return legacyHookDecode(bytes, encoding);
}
