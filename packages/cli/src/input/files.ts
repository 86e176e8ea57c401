import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { encodingNamed } from '@lab/tabular/decode';
import { checkSize, MAX_BYTES, MAX_LINE, refuseLongLine, Unreadable } from '@lab/tabular/limits';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { causeOf } from './system-errors.ts';

export { decode, textOf } from '@lab/tabular/decode';
export { checkSize };

/** The path that stands for stdin. */
export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? 'stdin' : path;
}

async function* stdinChunks(terminal: Terminal): AsyncGenerator<Buffer> {
  if (terminal.interactive) terminal.warn('Reading from the keyboard. End with Ctrl-D.');
  for (let chunk = await terminal.read(); chunk; chunk = await terminal.read()) yield chunk;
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
    if (unbroken > 2 * MAX_LINE) refuseLongLine();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** @throws `Unreadable` if the file, or stdin, is missing or too large. */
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
    throw new Unreadable(`Cannot read it: ${causeOf(error)}.`);
  }
}

/** The standard name of the encoding that `label` stands for. */
export function encodingOf(label: string): string {
  const name = encodingNamed(label);
  if (name !== undefined) return name;
  throw new Failure(
    `${quote(label)} is not an encoding. Give one like shift_jis, windows-1250 or utf-16le.`,
    Status.usage,
  );
}
