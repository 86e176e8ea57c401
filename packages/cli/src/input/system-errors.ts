import { getSystemErrorMap } from 'node:util';

/** What went wrong with a file, in the system's own words. Any other error is thrown again. */
export function causeOf(error: unknown): string {
  const { errno, code } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (code === 'EISDIR') return 'it is a folder, not a file';
  return getSystemErrorMap().get(errno)?.[1] ?? String(code);
}
