import type { Scoring } from '@lab/bowling';
import type { Progress } from '../../terminal/terminal.ts';
import type { Finding } from './layout.ts';
import { recognise } from './recognise.ts';
import { readRows, splitLines } from './rows.ts';

const BROKEN = { code: 'invalid-row', message: 'The quotes in this row do not pair up.' };

/**
 * The games and faults in a sheet's text, each with its line.
 * @throws a `Mistake` if no layout fits.
 */
export function* readSheet(
  text: string,
  scoring: Scoring,
  progress: Progress,
): Generator<{ line: number; finding: Finding }> {
  const lines = splitLines(text);
  const { delimiter, reader } = recognise(lines, scoring);
  for (const { line, cells, broken } of readRows(lines, delimiter)) {
    const findings = reader(cells);
    // A title may quote as it likes.
    for (const finding of broken && findings.length > 0 ? [BROKEN] : findings)
      yield { line, finding };
    progress(line / lines.length);
  }
}
