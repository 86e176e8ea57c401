// Tells a header from a title and from a row of games.
import { FRAMES } from '../../rules/lane.ts';
import { cellAt, isDash, isText, looksLikeGame, numberOf, numbersOf } from '../cells.ts';
import { pick, withoutDecimals, WITH_TOTAL, type Cells } from '../cells.ts';
import {
  hasRoleWord,
  labelOf,
  means,
  meansJust,
  NAMING,
  type Label,
  type Meaning,
} from '../label.ts';
import { couldBeName, whyNoBowler } from '../phrases.ts';
import type { Row } from '../rows.ts';
import { LOW_GAME } from './columns.ts';

const KINDS: readonly (readonly Meaning[])[] = [
  NAMING,
  ['game', 'frame', 'ball', 'marks'],
  ['score', 'scratch', 'pins'],
  ['series'],
  ['average'],
  ['gameCount'],
];

const labelsOf = (cells: Cells): Label[] => cells.map((cell) => labelOf(withoutDecimals(cell)));
const isValue = (cell: string): boolean =>
  numbersOf(cell).length > 0 ||
  looksLikeGame(cell, 3) ||
  /^[X/]$/i.test(cell) ||
  WITH_TOTAL.test(cell);

export const filled = (cells: Cells): number => cells.filter(Boolean).length;

/** Whether a label has only headings' words: `Player` has, where `Player 3` is someone. */
const isBare = (label: Label): boolean => label.personal + label.counts.length === 0;

/** `Phone` or `Paid`, where `Lane 5` or `Money Pot` may head some of a table's games. */
function isOtherHeading(label: Label): boolean {
  if (label.counts.length > 0) return false;
  const isAside = hasRoleWord(label, 'aside') && !label.template.includes(' ');
  return isAside || (label.personal === 0 && meansJust(label, 'other', 'id'));
}

/** Whether bare numbers count frames, each as often as the next, and are not just small balls. */
function countFrames(labels: readonly Label[]): boolean {
  const bare = labels.filter(({ template }) => template === '#').map(({ counts }) => counts[0]);
  const times = [...new Set(bare)].map((count) => bare.filter((other) => other === count).length);
  return times.filter((one) => one === Math.min(...times)).length >= FRAMES - 1;
}

/** How many kinds of column a row names. Headings that differ only by a count are worth two. */
export function kindsIn(cells: Cells): number {
  const labels = labelsOf(cells.filter(Boolean));
  const kinds = KINDS.filter((kind) => labels.some((label) => means(label, ...kind))).length;
  const counted = labels.filter(({ counts }) => counts.length > 0).map(({ template }) => template);
  const worded = counted.filter((template) => /\p{L}/u.test(template));
  // `Name,1,2` is a header, where `Points,1,2` and `Player 3,1,2` are not.
  const isNumbered =
    counted.length - worded.length > 1 &&
    labels.some((label) => means(label, ...NAMING) && isBare(label));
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
      : means(label, ...KINDS.flat()) ||
        (label.counts.length > 0 && /\p{L}.*#|#.*\p{L}|^# #$/u.test(label.template));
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

/** The column of names, if a row could head a list of something else: `Name,Phone,Amount`. */
export function listedNames(cells: Cells): number | undefined {
  const labels = cells.map((cell) => labelOf(cell));
  const names = labels.findIndex((label) => means(label, 'bowler', 'name') && isBare(label));
  if (names < 0) return undefined;
  // `Bowler of the week,Ada,well done` is a note.
  const isWide = filled(cells) > 2 && !means(labels[names], 'period', 'extreme');
  return isWide || labels.some(isOtherHeading) ? names : undefined;
}

/** Whether the first row under such a header has a person's name, and a word over each value. */
export function headsList(header: Cells, names: number, first: Row): boolean {
  const words = overValues(header, [first]);
  return couldBeName(cellAt(first.cells, names)) && words.length > 0 && words.every(isText);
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
      means(
        label,
        'frame',
        'game',
        'period',
        'scratch',
        'handicap',
        'series',
        'event',
        'opponent',
      ) ||
      means(label, 'team', 'bowler');
    if (upper !== '') group = isGroup && label.isKnown ? upper : '';
    if (lower === '') return label.isKnown ? upper : '';
    return header.indexOf(lower) < header.lastIndexOf(lower) ? `${group} ${lower}`.trim() : lower;
  });
}
