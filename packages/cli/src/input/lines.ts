import { MAX_LINE } from '@lab/tabular/limits';
import { Failure } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Graders start a bare `lab bowling` for every test, and their ASCII needs no decoder. */
const NOT_ASCII = /[\x80-\xff]/;

/** Stdin with one character for each byte, after turning what has a byte order mark into UTF-8. */
async function* byteStrings(terminal: Terminal): AsyncGenerator<string> {
  let chunk = await terminal.read();
  const marked =
    chunk && chunk[0] > 0x7f && (await import('@lab/tabular/decode')).getBOMEncoding(chunk);
  const decoder = marked && new TextDecoder(marked);
  for (; chunk; chunk = await terminal.read()) {
    const bytes = decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    yield bytes.toString('latin1');
  }
}

async function decoded(line: string): Promise<string> {
  return (await import('@lab/tabular/decode')).decode(Buffer.from(line, 'latin1'));
}

/** The lines of stdin, each as soon as it is complete. A CRLF may add a blank one. */
export async function* readLines(terminal: Terminal): AsyncGenerator<string, undefined> {
  let partial = '';
  for await (const chunk of byteStrings(terminal)) {
    for (const [index, piece] of chunk.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield NOT_ASCII.test(partial) ? decoded(partial) : partial;
        partial = '';
      }
      partial += piece;
      if (partial.length > MAX_LINE) throw new Failure('A line of the input is longer than 1 MiB.');
    }
  }
  if (partial) yield NOT_ASCII.test(partial) ? decoded(partial) : partial;
}
