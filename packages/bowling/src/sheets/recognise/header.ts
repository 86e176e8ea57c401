// Tells a header from a title and from a row of games.
import { FRAMES } from '../../lane.ts';
import { cellAt, isDash, looksLikeGame, numberOf, numbersOf } from '../cells.ts';
import { pick, withoutDecimals, type Cells } from '../cells.ts';
import { labelOf, means, NAMING, type Label, type Meaning } from '../label.ts';
import { whyNoBowler } from '../phrases.ts';
import type { Row } from '../rows.ts';
import { LOW_GAME } from './columns.ts';

const ROLES: readonly (readonly Meaning[])[] = [
  NAMING,
  ['game', 'frame', 'ball', 'marks'],
  ['score', 'scratch', 'pins'],
  ['series'],
  ['average'],
  ['gameCount'],
];

const labelsOf = (cells: Cells): Label[] => cells.map((cell) => labelOf(withoutDecimals(cell)));
const isValue = (cell: string): boolean =>
  numbersOf(cell).length > 0 || looksLikeGame(cell, 3) || /^[X/]$/i.test(cell);

export const filled = (cells: Cells): number => cells.filter(Boolean).length;

/** Whether bare numbers count frames, each as often as the next, and are not just small balls. */
function countFrames(labels: readonly Label[]): boolean {
  const bare = labels.filter(({ template }) => template === '#').map(({ counts }) => counts[0]);
  const times = [...new Set(bare)].map((count) => bare.filter((other) => other === count).length);
  return times.filter((one) => one === Math.min(...times)).length >= FRAMES - 1;
}

/** How many kinds of column a row names. Headings that differ only by a count are worth two. */
export function rolesIn(cells: Cells): number {
  const labels = labelsOf(cells.filter(Boolean));
  const kinds = ROLES.filter((role) => labels.some((label) => means(label, ...role))).length;
  const counted = labels.filter(({ counts }) => counts.length > 0).map(({ template }) => template);
  const worded = counted.filter((template) => /\p{L}/u.test(template));
  // `Name,1,2` is a header, where `Points,1,2` and `Player 3,1,2` are not.
  const isNumbered =
    counted.length - worded.length > 1 &&
    labels.some((label) => means(label, ...NAMING) && label.personal + label.counts.length === 0);
  const isFamily = new Set(worded).size < worded.length || countFrames(labels);
  return Math.min(kinds + (isFamily ? 2 : Number(isNumbered)), labels.length);
}

/** Whether a heading stands over values. A bowler who missed the night has no words there. */
export function headsValues(header: Cells, below: readonly Row[]): boolean {
  const labels = labelsOf(header);
  const areFrames = countFrames(labels);
  const heads = (label: Label, cell: string): boolean =>
    label.template === '#'
      ? areFrames || numberOf(cell) > LOW_GAME
      : means(label, ...ROLES.flat()) ||
        (label.counts.length > 0 && /\p{L}.*#|#.*\p{L}/u.test(label.template));
  return below.some(({ cells }) =>
    labels.some((label, at) => isValue(cellAt(cells, at)) && heads(label, cells[at])),
  );
}

/** What a row has over each column that holds values in the rows below it. */
export function overValues(header: Cells, body: readonly Row[]): Cells {
  const used = new Set(
    body
      .slice(0, 20)
      .flatMap(({ cells }) => cells.flatMap((cell, at) => (isValue(cell) ? [at] : []))),
  );
  const cells = pick(header, [...used]);
  return cells.map((cell) => (isDash(cell) || whyNoBowler(cell) === 'absent' ? '' : cell));
}

/** Whether at least half of the columns that hold values in `body` have a heading, or follow one. */
export function covers(header: Cells, body: readonly Row[]): boolean {
  const headings = overValues(header, body);
  const headed = filled(headings);
  return 2 * headed >= headings.length || (headed >= FRAMES / 2 && filled(header) >= FRAMES);
}

/** The headings of a header that may have a row of merged ones above it: `Frame 1` over `1`, `2`. */
export function headingsOf(header: Cells, above: Cells): Cells {
  if (filled(above) < 2) return header;

  let group = '';
  return Array.from({ length: Math.max(header.length, above.length) }, (_, column) => {
    const [upper, lower] = [cellAt(above, column), cellAt(header, column)];
    const label = labelOf(upper);
    const isGroup =
      numberOf(upper) > 0 ||
      means(label, 'frame', 'game', 'period', 'scratch', 'handicap', 'series', 'event', 'opponent');
    if (upper !== '') group = isGroup && label.strangers === 0 ? upper : '';
    if (lower === '') return label.strangers === 0 ? upper : '';
    return header.indexOf(lower) < header.lastIndexOf(lower) ? `${group} ${lower}`.trim() : lower;
  });
}
