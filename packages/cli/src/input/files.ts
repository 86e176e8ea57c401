import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { Failure, Mistake, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { decode } from './decode.ts';
import { MAX_LINE } from './lines.ts';
import { causeOf } from './system-errors.ts';

export const MAX_BYTES = 200e6;

/** The path that stands for stdin. */
export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? 'stdin' : path;
}

export function unreadable(cause: string): never {
  throw new Mistake(cause, 'unreadable-file');
}

async function* stdinChunks(terminal: Terminal): AsyncGenerator<Buffer> {
  if (terminal.interactive) terminal.warn('Reading from the keyboard. End with Ctrl-D.');
  for (let chunk = await terminal.read(); chunk; chunk = await terminal.read()) yield chunk;
}

function checkSize(bytes: number, most: number): void {
  if (bytes > most) unreadable(`It is larger than ${most / 1e6} MB.`);
}

/** A stream has no size to ask for, so it is refused as soon as it passes a limit. */
async function gather(stream: AsyncIterable<Buffer>, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  let unbroken = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length), most);
    unbroken = chunk.includes('\n') || chunk.includes('\r') ? 0 : unbroken + chunk.length;
    // UTF-16 takes two bytes for a character.
    if (unbroken > 2 * MAX_LINE) tooLong();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooLong(): never {
  unreadable('It has a line longer than 1 MiB.');
}

/** @throws a `Mistake` if the file, or stdin, is missing or too large. */
export async function readBytes(
  path: string,
  terminal: Terminal,
  most = MAX_BYTES,
): Promise<Buffer> {
  if (path === STDIN) return gather(stdinChunks(terminal), most);
  try {
    const stats = await stat(path);
    checkSize(stats.size, most);
    return await (stats.isFile() ? readFile(path) : gather(createReadStream(path), most));
  } catch (error) {
    return unreadable(`Cannot read it: ${causeOf(error)}.`);
  }
}

function hasLongLine(text: string): boolean {
  // Jumps to the last line break within reach, so short lines cost nothing.
  for (let start = 0; text.length - start > MAX_LINE;) {
    const reach = text.slice(start, start + MAX_LINE + 1);
    const last = Math.max(reach.lastIndexOf('\n'), reach.lastIndexOf('\r'));
    if (last < 0) return true;
    start += last + 1;
  }
  return false;
}

/** The standard name of the encoding that `label` stands for. */
export function encodingOf(label: string): string {
  const name = normalizeEncoding(label);
  if (name !== null && name !== 'replacement') return name;
  throw new Failure(
    `${quote(label)} is not an encoding. Give one like shift_jis, windows-1250 or utf-16le.`,
    Status.usage,
  );
}

/**
 * @param advice - What to do about a binary file.
 * @throws a `Mistake` if it is binary or empty, or has too long a line.
 */
export function textOf(bytes: Buffer, advice: string, encoding?: string): string {
  const text = decode(bytes, encoding);
  if (text.slice(0, 4096).includes('\0') || text.startsWith('%PDF-'))
    unreadable(`It is a binary file, not text. ${advice}`);
  if (hasLongLine(text)) tooLong();
  return /\S/.test(text) ? text : unreadable('It is empty.');
}
