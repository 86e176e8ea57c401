/**
 * The one place where bytes become text. Nothing is guessed: a byte order mark decides, or else the
 * encoding that is named, or else UTF-8.
 * @module @lab/tabular/decode
 */
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding-browser.js';
import { noticeOfBadBytes, withBadBytesSpelled } from './bad-bytes.ts';
import { Unreadable } from './limits.ts';
import { checkText } from './refusals.ts';
import type { Notice } from './sheet.ts';

/** The encoding that a byte order mark at the start of `bytes` names, if there is one. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return getBOMEncoding(bytes) ?? undefined;
}

/**
 * The Encoding Standard's name for what `label` stands for: `windows-1252` for `latin1`.
 * @throws `Unreadable` if it is no encoding.
 */
export function encodingNamed(label = 'utf-8'): string {
  const name = normalizeEncoding(label);
  if (name !== null && name !== 'replacement') return name;
  throw new Unreadable(
    `${JSON.stringify(label)} is not an encoding. Give \`encoding\` one like shift_jis, windows-1250 or utf-16le.`,
  );
}

/** Bytes as text, with U+FFFD for those that are not valid. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  return legacyHookDecode(bytes, encodingNamed(encoding));
}

/** `decode` for a stream that begins with `start`: call the result with each chunk, then with none. */
export function chunkDecoder(start: Uint8Array): (chunk?: Uint8Array) => string {
  const decoder = new TextDecoder(markedEncoding(start));
  return (chunk) => decoder.decode(chunk, { stream: chunk !== undefined });
}

/**
 * A file's text, with a notice if some of its bytes are not valid.
 * @param advice - What to do about a binary file.
 * @throws `Unreadable` if it is binary or empty, or past a limit.
 */
export function textOf(
  bytes: Uint8Array,
  advice: string,
  encoding?: string,
): { text: string; notice?: Notice } {
  const text = decode(bytes, encoding);
  checkText(text, advice);
  if (!text.includes('\ufffd')) return { text };
  const used = markedEncoding(bytes) ?? encodingNamed(encoding);
  const notice = noticeOfBadBytes(text, used);
  return { text: used === 'utf-8' ? withBadBytesSpelled(text, bytes) : text, notice };
}
