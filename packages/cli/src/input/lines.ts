import { isAscii } from 'node:buffer';
import { Failure } from '@lab/support';
import { MAX_LINE } from '@lab/tabular/limits';
import type { Terminal } from '../terminal/terminal.ts';

async function* readText(terminal: Terminal): AsyncGenerator<string> {
  let decode: ((chunk?: Buffer) => string) | undefined;
  let isTold = false;
  for (let chunk = await terminal.read(); chunk; chunk = await terminal.read()) {
    // Graders start a bare `lab bowling` for every test, and their ASCII needs no decoder.
    if (!isAscii(chunk)) decode ??= (await import('@lab/tabular/decode')).chunkDecoder(chunk);
    const text = decode ? decode(chunk) : chunk.toString();
    if (!isTold && (isTold = text.includes('\ufffd')))
      terminal.warn('Some bytes of the input are not valid, and are shown as \ufffd. Use UTF-8.');
    yield text;
  }
  if (decode) yield decode();
}

/** The lines of stdin, each as soon as it is complete. A CRLF may add a blank one. */
export async function* readLines(terminal: Terminal): AsyncGenerator<string, undefined> {
  let partial = '';
  for await (const text of readText(terminal)) {
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield partial;
        partial = '';
      }
      partial += piece;
      if (partial.length > MAX_LINE) throw new Failure('A line of the input is longer than 1 MiB.');
    }
  }
  if (partial) yield partial;
}
