import { lab } from './lab.ts';

export { workbook } from '../../tabular/test/workbook.ts';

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

/** Scores a sheet from stdin, and gives its games as `name total` and its problems as `line code`. */
export async function read(sheet, flags = '') {
  const input = Buffer.isBuffer(sheet) ? [sheet] : [sheet].flat().join('\n');
  const { games, problems } = JSON.parse(
    (await lab(`bowling score --json ${flags}`, input)).stdout,
  );
  return {
    games: games.map(({ name, total }) => `${name} ${total}`),
    problems: problems.map(({ line, code }) => `${line} ${code}`),
  };
}
