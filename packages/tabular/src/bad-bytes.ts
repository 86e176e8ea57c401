// What becomes of bytes that are not valid in a text's encoding.
import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { Unreadable } from './limits.ts';
import type { Notice } from './sheet.ts';

/** Spelling out more than these would take longer than reading the file. */
const MOST_BAD_BYTES = 5_000_000;
/** The dashes and the space that Excel and Word put among numbers. Scores need them, and they are no letters. */
const WINDOWS_SIGNS: Partial<Record<string, string>> = { '\x96': '–', '\x97': '—', '\xa0': '\xa0' };
const ADVICE =
  "Give `encoding` the file's own, such as windows-1252 (Western), windows-1251 (Cyrillic) or shift_jis, or save it as CSV UTF-8.";

/** @throws `Unreadable` if there are too many. */
export function noticeOfBadBytes(text: string, encoding: string): Notice {
  const cause = `Some of its bytes are not valid ${encoding.toUpperCase()}`;
  for (let count = 0, at = -1; (at = text.indexOf('\ufffd', at + 1)) >= 0;)
    if (++count > MOST_BAD_BYTES) throw new Unreadable(`${cause}: over 5,000,000. ${ADVICE}`);
  const message = `${cause} and are shown as \ufffd, so names and headings may be wrong or mixed up. ${ADVICE}`;
  return { code: 'invalid-bytes', message };
}

/**
 * Follows each U+FFFD with its byte in hexadecimal, or else Müller and Möller would be one name.
 * UTF-8 keeps every ASCII byte as it is, so the runs between them pair up in the bytes and the text.
 */
export function withBadBytesSpelled(text: string, utf8: Uint8Array): string {
  const runs = isomorphicDecode(utf8)
    .replace(/^\xef\xbb\xbf/, '')
    .matchAll(/[\x80-\xff]+/g);
  return text.replace(/[\x80-\uffff]+/g, (run) => {
    const [bytes] = runs.next().value ?? [''];
    // A U+FFFD that the file itself holds has no byte to tell.
    if (!run.includes('\ufffd') || bytes.includes('\xef\xbf\xbd')) return run;
    const signs = Array.from(bytes, (byte) => WINDOWS_SIGNS[byte]);
    if (signs.every(Boolean)) return signs.join('');
    return bytes.replace(/./g, (byte) => `\ufffd${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  });
}
