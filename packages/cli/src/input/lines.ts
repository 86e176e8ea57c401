import { decodeLine, utf16Of } from './encoding.ts';
import { Failure } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';

export const MAX_LINE = 1024 * 1024;

/** Stdin with one character for each byte, after turning any UTF-16 into UTF-8. */
async function* byteStrings(terminal: Terminal): AsyncGenerator<string> {
  let chunk = await terminal.read();
  const utf16 = chunk && utf16Of(chunk);
  const decoder = utf16 && new TextDecoder(utf16);
  for (; chunk; chunk = await terminal.read()) {
    const bytes = decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    yield bytes.toString('latin1');
  }
}

/** The lines of stdin, each as soon as it is complete. A CRLF may add a blank one. */
export async function* readLines(terminal: Terminal): AsyncGenerator<string, undefined> {
  const decode = (line: string): string => decodeLine(Buffer.from(line, 'latin1'));
  let partial = '';
  for await (const chunk of byteStrings(terminal)) {
    for (const [index, piece] of chunk.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield decode(partial);
        partial = '';
      }
      partial += piece;
      if (partial.length > MAX_LINE) throw new Failure('A line of the input is longer than 1 MiB.');
    }
  }
  if (partial) yield decode(partial);
}
