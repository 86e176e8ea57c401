// Tells a header from a title and from a row of games.
import {
  cellAt,
  isMarks,
  looksLikeGame,
  numberOf,
  numbersOf,
  withoutDecimals,
  type Cells,
} from '../cells.ts';
import { labelOf, means, type Meaning } from '../label.ts';

const ROLES: readonly (readonly Meaning[])[] = [
  ['bowler', 'name', 'givenName', 'familyName'],
  ['game', 'frame', 'ball', 'marks'],
  ['score', 'scratch', 'pins'],
  ['series'],
  ['average'],
  ['gameCount'],
];

function isValue(cell: string): boolean {
  return numbersOf(cell).length > 0 || looksLikeGame(cell, 3);
}

/** Whether a row has no values, but for numbers that count up from 1 as headings do. */
export function isTextual(cells: Cells): boolean {
  let last = 0;
  for (const cell of cells) {
    const number = numberOf(cell);
    if (Number.isNaN(number)) continue;
    // One heading may be missing from a long count.
    if (number !== 1 && number !== last + 1 && !(number === last + 2 && last > 2)) return false;
    last = number;
  }
  const frames = cells.filter((cell) => cell.length < 4 && /[X/]/i.test(cell) && isMarks(cell));
  return (
    last !== 1 &&
    frames.length < 3 &&
    !cells.some((cell) => looksLikeGame(cell, 3) || /^\d+[\s,;/-]+\d{3}\b/.test(cell))
  );
}

/** How many kinds of column a row names. Headings that differ only by a count are worth two. */
export function rolesIn(cells: Cells): number {
  const labels = cells.filter(Boolean).map((cell) => labelOf(withoutDecimals(cell)));
  const kinds = ROLES.filter((role) => labels.some((label) => means(label, ...role))).length;
  const counted = labels.filter(({ counts }) => counts.length > 0).map(({ template }) => template);
  const worded = counted.filter((template) => /\p{L}/u.test(template));
  const bare = counted.length - worded.length;
  const family = new Set(worded).size < worded.length || bare >= 9 ? 2 : Number(bare > 1);
  return Math.min(kinds + family, labels.length);
}

export function filled(cells: Cells): number {
  return cells.reduce((count, cell) => count + Number(cell !== ''), 0);
}

/** Whether at least half of the columns that hold values in `body` have a heading, or follow one. */
export function covers(header: Cells, body: readonly Cells[]): boolean {
  const used = new Set(
    body
      .slice(0, 20)
      .flatMap((cells) => cells.flatMap((cell, column) => (isValue(cell) ? [column] : []))),
  );
  const headed = [...used].filter((column) => cellAt(header, column) !== '').length;
  return 2 * headed >= used.size || (headed >= 5 && filled(header) >= 10);
}

/** The headings of a header that may have a row of merged ones above it: `Frame 1` over `1`, `2`. */
export function headingsOf(header: Cells, above: Cells): Cells {
  if (filled(above) < 2) return header;
  const repeats = new Set(header.filter(Boolean)).size < filled(header);
  let group = '';
  return Array.from({ length: Math.max(header.length, above.length) }, (_, column) => {
    const [upper, lower] = [cellAt(above, column), cellAt(header, column)];
    if (upper !== '') {
      const label = labelOf(upper);
      const isGroup =
        numberOf(upper) > 0 || means(label, 'frame', 'game', 'period', 'scratch', 'handicap');
      group = isGroup && label.strangers === 0 ? upper : '';
    }
    if (lower === '') return labelOf(upper).strangers === 0 ? upper : '';
    return repeats && labelOf(lower).counts.length > 0 ? `${group} ${lower}`.trim() : lower;
  });
}
