import { getSystemErrorMap } from 'node:util';

/** What went wrong with a file, in the system's own words. Any other error is thrown again. */
export function causeOf(error: unknown): string {
  const { errno, code } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (code === 'EISDIR') return 'it is a folder, not a file';
  return getSystemErrorMap().get(errno)?.[1] ?? String(code);
}

/** For a call that the system may refuse with no harm done, as when a file or a process has just gone. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
