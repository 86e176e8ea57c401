import { isomorphicDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString, utf16toString } from '@exodus/bytes/utf16.js';

/** Up to this many bytes, any text fits a small heap. */
const LARGE = 32e6;
const PIECE = 1e6;

/**
 * Node puts decoded UTF-8 on the heap, where one Chinese name doubles the size of the whole text.
 * It keeps decoded UTF-16 outside, so a large text goes by way of that.
 * @returns `undefined` for what is small, plain ASCII, or not UTF-8.
 */
export function decodeLargeUtf8(bytes: Uint8Array): string | undefined {
  if (bytes.length <= LARGE || !/[\x80-\xff]/.test(isomorphicDecode(bytes))) return undefined;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const units = new Uint16Array(bytes.length);
  let length = 0;
  try {
    for (let start = 0; start < bytes.length; start += PIECE) {
      const end = start + PIECE;
      const piece = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
      units.set(utf16fromString(piece), length);
      length += piece.length;
    }
  } catch {
    return undefined;
  }
  return utf16toString(units.subarray(0, length));
}
