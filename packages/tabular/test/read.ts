import { openFiles, Unreadable } from '@lab/tabular';
import { expect } from 'vitest';

export async function open(content, options = {}) {
  const read = () => (content instanceof Uint8Array ? content : Buffer.from(content));
  return (await openFiles([{ name: 'file', read }], options))[0];
}

/** Throws the file's problem, if it has one. */
export async function sheetsOf(content, options = {}) {
  const { sheets, problem } = await open(content, options);
  if (problem) throw new Unreadable(problem.message, problem.code);
  return sheets;
}

/** The rows of a file's first sheet. */
export async function rowsOf(content, options = {}) {
  const [{ rows }] = await sheetsOf(content, options);
  return [...rows];
}

export const cellsOf = async (content, options = {}) =>
  (await rowsOf(content, options)).map(({ cells }) => cells);

export const refusal = (words, code = 'unreadable-file') => ({
  name: 'Unreadable',
  code,
  message: expect.stringContaining(words),
});
