/**
 * What is refused as a whole. This imports nothing, so it costs nothing to load.
 * @module @lab/tabular/limits
 */

/** The most bytes in a file, packed or unpacked. */
export const MAX_BYTES = 200e6;
/** The most characters in a line. */
export const MAX_LINE = 1024 * 1024;

/** A file from which no row can be read. Its message names options in backticks. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
  readonly code: 'unreadable-file' | 'unknown-layout';

  constructor(message: string, code: Unreadable['code'] = 'unreadable-file') {
    super(message);
    this.code = code;
  }
}

/** Throws `Unreadable` for more bytes than `most`. */
export function checkSize(bytes: number, most = MAX_BYTES): void {
  if (bytes > most) throw new Unreadable(`It is larger than ${most / 1e6} MB.`);
}

/** Throws `Unreadable` for more characters than `MAX_LINE`. */
export function checkLineLength(length: number): void {
  if (length > MAX_LINE) throw new Unreadable('It has a line longer than 1 MiB.');
}
