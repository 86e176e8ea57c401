// Bytes as text.
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { MAX_LINE, refuseBinary, refuseLongLine, Unreadable } from './limits.ts';

export { getBOMEncoding };

/** By its byte order mark, or else as UTF-8 if it is valid, or else as Windows-1252. */
export function decode(bytes: Uint8Array): string {
  if (getBOMEncoding(bytes)) return legacyHookDecode(bytes);
  try {
    return utf8toString(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** The Encoding Standard's name for the encoding that `label` stands for. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name === null || name === 'replacement' ? undefined : name;
}

function hasLongLine(text: string): boolean {
  // Jumps to the last line break within reach, so short lines cost nothing.
  for (let start = 0; text.length - start > MAX_LINE;) {
    const reach = text.slice(start, start + MAX_LINE + 1);
    const last = Math.max(reach.lastIndexOf('\n'), reach.lastIndexOf('\r'));
    if (last < 0) return true;
    start += last + 1;
  }
  return false;
}

/**
 * @param advice - What to do about a binary file.
 * @throws `Unreadable` if it is binary or empty, or has too long a line.
 */
export function checkedText(text: string, advice: string): string {
  if (text.slice(0, 4096).includes('\0') || text.startsWith('%PDF-')) refuseBinary(advice);
  if (hasLongLine(text)) refuseLongLine();
  if (!/\S/.test(text)) throw new Unreadable('It is empty.');
  return text;
}

/** `checkedText` of what `decode` gives. */
export function textOf(bytes: Uint8Array, advice: string): string {
  return checkedText(decode(bytes), advice);
}
