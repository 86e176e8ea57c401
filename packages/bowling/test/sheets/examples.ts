// Two known games, and small sheets written as lines of text.
import { readSheet } from '@lab/bowling/sheets';

// The federation's sample game, worth 180, and the course's, worth 122.
export const MARKS = ['X X X 72 8/ -9 X 7/ 9- XX8', '81 -9 2/ X 63 7- 52 X -6 2/X'];
export const SLOTS = [
  '10,,10,,10,,7,2,8,2,0,9,10,,7,3,9,0,10,10,8',
  '8,1,0,9,2,8,10,,6,3,7,0,5,2,10,,0,6,2,8,10',
];
export const ROLLS = SLOTS.map((slots) => slots.replaceAll(',,', ','));

export const ballHeadings = (write) =>
  Array.from({ length: 21 }, (_, slot) =>
    slot < 20 ? write((slot >> 1) + 1, (slot % 2) + 1) : write(10, 3),
  ).join(',');
export const BALLS = ballHeadings((frame, ball) => `f${frame}_t${ball}`);

/** Cells are parted by the first line's semicolons or bars, or else by commas, and may be quoted. */
function rowsOf(lines) {
  const separator = /[;|]/.exec(lines[0])?.[0] ?? ',';
  const outsideQuotes = new RegExp(`[${separator}](?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const unquoted = (cell) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  return lines.map((line) => line.split(outsideQuotes).map(unquoted));
}

/** Reads rows, and gives their games as `name total` and their problems as `line code`. */
export function readRows(rows, options = {}) {
  const readings = [...readSheet(rows, options)];
  const of = (kind) => readings.filter((reading) => reading.kind === kind);
  return {
    games: of('game').map(({ name, total }) => `${name} ${total}`),
    problems: of('problem').map(({ line, code }) => `${line} ${code}`),
  };
}

export const read = (lines, options = {}) => readRows(rowsOf(lines), options);
