// Files that are no text.
import { checkLineLength, MAX_LINE, Unreadable } from './limits.ts';

/** @param advice - What to do about it. */
export function refuseBinary(advice: string): never {
  throw new Unreadable(`It is a binary file, not text. ${advice}`);
}

/** @throws `Unreadable` if it is binary or empty, or has too long a line. */
export function checkText(text: string, advice: string): void {
  if (text.slice(0, 4096).includes('\0') || text.startsWith('%PDF-')) refuseBinary(advice);
  // Jumps to the last line break within reach, so short lines cost nothing.
  for (let start = 0; text.length - start > MAX_LINE;) {
    const reach = text.slice(start, start + MAX_LINE + 1);
    const last = Math.max(reach.lastIndexOf('\n'), reach.lastIndexOf('\r'));
    if (last < 0) checkLineLength(reach.length);
    start += last + 1;
  }
  if (!/\S/.test(text)) throw new Unreadable('It is empty.');
}
