import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { decodeLine, utf16Of } from './encoding.ts';
import { Mistake } from '../terminal/failure.ts';
import { MAX_LINE } from './lines.ts';
import type { Terminal } from '../terminal/terminal.ts';

const MAX_BYTES = 200e6;

/** The path that stands for stdin. */
export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? 'stdin' : path;
}

function refuse(cause: string): never {
  throw new Mistake(cause, 'unreadable-file');
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) refuse('It is larger than 200 MB.');
}

async function* stdinChunks(terminal: Terminal): AsyncGenerator<Buffer> {
  if (terminal.interactive) terminal.warn('Reading from the keyboard. End with Ctrl-D.');
  for (let chunk = await terminal.read(); chunk; chunk = await terminal.read()) yield chunk;
}

async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  try {
    checkSize((await stat(path)).size);
    yield* createReadStream(path) as AsyncIterable<Buffer>;
  } catch (error) {
    const { errno, code } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    if (code === 'EISDIR') refuse('It is a folder, not a file.');
    refuse(`Cannot read it: ${getSystemErrorMap().get(errno)?.[1] ?? String(code)}.`);
  }
}

function isBinary(start: Buffer): boolean {
  const text = start.toString(utf16Of(start) ? 'utf16le' : 'latin1');
  return text.includes('\0') || text.startsWith('%PDF-') || text.startsWith('PK\x03\x04');
}

function decode(bytes: Buffer): string {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  // Line by line, because a file that two programs have written to may hold both encodings.
  const decodeRun = (line: string): string => decodeLine(Buffer.from(line, 'latin1'));
  return bytes.toString('latin1').replace(/[\x80-\xff][^\r\n]*/g, decodeRun);
}

/**
 * The text of a file or of stdin, in whichever common encoding it was saved.
 * @param advice - What to do about a binary file.
 * @throws a `Mistake` as soon as it proves missing, binary or too large, and if it is empty.
 */
export async function readText(path: string, terminal: Terminal, advice: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  let lineStart = 0;
  for await (const chunk of path === STDIN ? stdinChunks(terminal) : fileChunks(path)) {
    if (size === 0 && isBinary(chunk)) refuse(`It is a binary file, not text. ${advice}`);
    const firstBreak = chunk.findIndex(isLineBreak);
    if (size + (firstBreak < 0 ? chunk.length : firstBreak) - lineStart > MAX_LINE) {
      refuse('It has a line longer than 1 MiB.');
    }
    if (firstBreak >= 0) lineStart = size + chunk.findLastIndex(isLineBreak) + 1;
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  const text = decode(Buffer.concat(chunks));
  return /\S/.test(text) ? text : refuse('It is empty.');
}

function isLineBreak(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d;
}
