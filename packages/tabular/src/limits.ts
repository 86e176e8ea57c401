// What is refused as a whole. This file imports nothing, so it costs nothing to load.

export const MAX_BYTES = 200e6;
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

export function checkSize(bytes: number, most = MAX_BYTES): void {
  if (bytes > most) throw new Unreadable(`It is larger than ${most / 1e6} MB.`);
}

export function refuseLongLine(): never {
  throw new Unreadable('It has a line longer than 1 MiB.');
}

/** @param advice - What to do about it. */
export function refuseBinary(advice: string): never {
  throw new Unreadable(`It is a binary file, not text. ${advice}`);
}
