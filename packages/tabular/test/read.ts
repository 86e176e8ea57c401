import { sheetsOf } from '@lab/tabular';
import { expect } from 'vitest';

/** The rows of a file's first sheet. */
export async function rowsOf(content, options = {}) {
  const [{ rows }] = await sheetsOf(new Uint8Array(Buffer.from(content)), options);
  return [...rows];
}

export const cellsOf = async (content, options = {}) =>
  (await rowsOf(content, options)).map(({ cells }) => cells);

export const refusal = (words, code = 'unreadable-file') => ({
  name: 'Unreadable',
  code,
  message: expect.stringContaining(words),
});
