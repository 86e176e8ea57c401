import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { causeOf, Failure, printable, Status } from '@lab/support';
import type { Notice } from '@lab/tabular';
import { encodingNamed } from '@lab/tabular/decode';
import { checkLineLength, checkSize, MAX_BYTES, Unreadable } from '@lab/tabular/limits';
import type { Terminal } from '../terminal/terminal.ts';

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
    checkLineLength(unbroken / 2);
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

export function tellNotice(terminal: Terminal, file: string, notice: Notice | undefined): void {
  if (notice)
    terminal.warn(printable(`${file}: ${notice.message.replace('`encoding`', '--encoding')}`));
}

/** Refuses a wrong `--encoding` as a mistake of usage, before any file is read. */
export function checkEncoding(label: string | undefined): void {
  try {
    encodingNamed(label);
  } catch (error) {
    throw new Failure((error as Error).message.replace('`encoding` ', ''), Status.usage);
  }
}
