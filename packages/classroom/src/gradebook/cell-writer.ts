// Changes cells in a CSV file's own bytes, so that all the others stay, even those that are not valid.
import { Failure } from '@lab/support';
import type { Row } from '@lab/tabular';

interface Target {
  /** What the bytes were decoded to. */
  readonly text: string;
  readonly encoding: string;
  readonly separator: string;
  readonly column: number;
}

/** A row as it was read, and the ASCII text for its cell. */
type Change = readonly [Row<string>, string];

/** The cells say how many separators they hold, so the row needs no second parsing. */
function withCell(
  written: string,
  [{ cells }, text]: Change,
  { separator, column }: Target,
): string {
  const pieces = written.split(separator);
  const width = (at: number): number => (cells.at(at) ?? '').split(separator).length;
  let start = 0;
  for (let at = 0; at < column; at++) start += width(at);
  while (pieces.length <= start) pieces.push('');
  const isQuoted = pieces[start].includes('"') || text.includes(separator);
  return pieces.toSpliced(start, width(column), isQuoted ? `"${text}"` : text).join(separator);
}

/** @throws `Failure` at once if the cells could not be found again in the bytes. */
export function cellWriter(bytes: Buffer, target: Target): (changes: Change[]) => Buffer {
  const { text, encoding, separator } = target;
  // Either holds any bytes without loss, and shows separators and line ends as themselves.
  const unit = encoding.startsWith('utf-16') ? 'utf16le' : 'latin1';
  if (unit === 'utf16le' && bytes.length % 2 === 1) throw new Failure('It is cut short.');
  const ordered = (some: Buffer): Buffer =>
    encoding === 'utf-16be' ? Buffer.from(some).swap16() : some;
  const units = ordered(bytes).toString(unit);
  // In Shift JIS, half of a letter can be a bar.
  if (units.split(separator).length !== text.split(separator).length)
    throw new Failure('Some of its letters hold the byte of its separator. Save it as CSV UTF-8.');

  return (changes) => {
    const linesAndEnds = units.split(/(\r{0,2}\n|\r)/);
    for (const change of changes) {
      const [{ line, cells }] = change;
      const start = 2 * (line - 1);
      const end = start + 2 * cells.join('').split('\n').length - 1;
      const written = linesAndEnds.slice(start, end).join('');
      linesAndEnds.fill('', start, end)[start] = withCell(written, change, target);
    }
    return ordered(Buffer.from(linesAndEnds.join(''), unit));
  };
}
