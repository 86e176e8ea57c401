// Which character stands between a text's cells.
import type { Lines } from './lines.ts';

/** In a tie, the rarer character is the likelier to be there on purpose. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;
/** Enough for those rows, even where their notes run over many lines. */
const SAMPLE_LENGTH = 250_000;
/** How far down, below any titles, a header is looked for. */
const HEADER_REACH = 20;
/** More than a run of titles is likely to have alike. */
const FITTING_ROWS = 3;

const QUOTED_CELL = /(?<=^|[\t;,|]) ?"[^"]*(?:""[^"]*)*"(?= *(?:[\t;,|]|$))/gm;
/** Strikes and fouls are letters too, but make no word. */
const WORD = /(?![XF]{2})\p{L}{2}/iu;
const WORD_AFTER_BAR = /\|\s*[^\s|]?(?![XF]{2})\p{L}{2}/iu;
/** `Name|G1|G2` and `Kim|150` have no word after a bar. `G` is a gutter ball. */
const FIRST_CELL_BEFORE_BAR = /^[^\t;,|]*(?![XFG]{2})\p{L}{2} *\|/iu;

/** The first rows, without what is quoted in them. */
function sampleOf(lines: Lines): string[] {
  let text = '';
  while (text.length < SAMPLE_LENGTH) {
    const line = lines.nextFilled();
    if (line === undefined) break;
    text += `${line}\n`;
  }
  return text
    .slice(0, -1)
    .replace(QUOTED_CELL, '')
    .split('\n', SAMPLE_ROWS)
    .map((row) => row.replace(/"[^"]*"/g, ''));
}

function countIn(row: string, separator: string): number {
  return row.split(separator).length - 1;
}

/** Prose puts a space and a word after its punctuation. */
function isProse(row: string, separator: string): boolean {
  const [, ...rest] = row.split(separator);
  return rest.every((cell) => cell.startsWith(' ') && WORD.test(cell));
}

/** How many rows have it, plus the longest run of rows with equally many. Prose loses a tie. */
function meritOf(separator: string, rows: readonly string[]): number {
  const counts = rows.map((row) => countIn(row, separator));
  let run = 0;
  const runs = counts.map(
    (count, at) => (run = count === 0 ? 0 : count === counts[at - 1] ? run + 1 : 1),
  );
  const tiebreak = rows.every((row) => isProse(row, separator)) ? 0 : 0.5;
  return counts.filter(Boolean).length + Math.max(...runs) + tiebreak;
}

/**
 * Whether the first row could be the others' header: it has words, and this separator alone. Titles
 * space their punctuation, so a row that does so must also fit rows of numbers under it.
 */
function isHeaded([row, ...below]: readonly string[], separator: string): boolean {
  const isAlone = SEPARATORS.every((other) => row.includes(other) === (other === separator));
  if (!isAlone || !WORD.test(row) || !below[0].includes(separator)) return false;
  const fits = (other: string): boolean =>
    countIn(other, separator) >= countIn(row, separator) &&
    other.split(separator).some((cell) => /^ *\d+ *$/.test(cell));
  return !row.includes(`${separator} `) || below.slice(0, FITTING_ROWS).every(fits);
}

/**
 * A column of notes can make any character common and regular, but it cannot put it in the header.
 * So a header's separator wins, provided that it is in half of the rows that have the commonest.
 */
export function separatorOf(lines: Lines): string {
  const rows = sampleOf(lines);
  // Bars are also written between the frames of a game.
  const hasBars = rows.some((row) => WORD_AFTER_BAR.test(row) || FIRST_CELL_BEFORE_BAR.test(row));
  const candidates = SEPARATORS.filter((separator) => separator !== '|' || hasBars);
  const merits = candidates.map((separator) => meritOf(separator, rows));
  const commonest = candidates[merits.indexOf(Math.max(...merits))];

  for (let at = 0; at < Math.min(HEADER_REACH, rows.length - 1); at++) {
    const separator = candidates.find((candidate) => isHeaded(rows.slice(at), candidate));
    if (separator === undefined) continue;
    const rivals = rows.slice(at + 1).filter((row) => row.includes(commonest));
    const lacking = rivals.filter((row) => !row.includes(separator));
    if (2 * lacking.length <= rivals.length) return separator;
  }
  return commonest;
}
