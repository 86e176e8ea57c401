import { lab } from './lab.ts';

export { workbook } from '../../tabular/test/workbook.ts';
export { ballHeadings, BALLS, MARKS, ROLLS, SLOTS } from '../../bowling/test/sheets/examples.ts';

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
