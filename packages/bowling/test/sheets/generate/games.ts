// Games whose totals are known without the library, and the ways to write their balls.
import * as fc from 'fast-check';
import { FRAMES, plainScore, sum, TENTHS } from '../../plain.ts';
import { pick } from './people.ts';

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });

export const gameOf = (frames) => ({ frames, total: plainScore(frames) });
const PERFECT = [...new Array(9).fill([10]), [10, 10, 10]];
const GUTTERS = new Array(10).fill([0, 0]);

const frames = fc.oneof({ weight: 3, arbitrary: pick(FRAMES) }, fc.constant([10]));
const played = fc.tuple(exactly(9, frames), pick(TENTHS)).map(([nine, tenth]) => [...nine, tenth]);

export const ballGames = fc
  .noBias(fc.oneof({ weight: 20, arbitrary: played }, pick([PERFECT, GUTTERS])))
  .map(gameOf);

/** Games with no balls. A total of 0 is a game that was not bowled. */
export const totalGames = (least) =>
  fc
    .noBias(
      fc.oneof(
        { weight: 6, arbitrary: between(60, 300) },
        { weight: 2, arbitrary: pick([90, 100, 190]) },
        between(least, 300),
        pick([0, 1, 10, 30, 300].filter((total) => total >= least)),
      ),
    )
    .map((total) => ({ total }));

/** The marks of one frame: `X`, `7/`, `9-`, `X81`. */
function marksOfFrame(balls) {
  let first;
  const marks = balls.map((pins) => {
    const isFirst = first === undefined;
    const isCleared = (first ?? 0) + pins === 10;
    first = isFirst && !isCleared ? pins : undefined;
    if (isCleared) return isFirst ? 'X' : '/';
    return pins || '-';
  });
  return marks.join('');
}

export const marksOf = ({ frames }) => frames.map(marksOfFrame);
export const rollsOf = ({ frames }) => frames.flat();
export const padded = (cells, length) => Array.from({ length }, (_, at) => cells[at] ?? '');
export const slotsOf = ({ frames }) =>
  frames.flatMap((balls, frame) => padded(balls, frame === 9 ? 3 : 2));

const subsetsOf = (items) =>
  items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

/** Whether two games of some row are the sums of other rows, so that in some order it is a footer. */
export function hasFooter(grid) {
  return grid.some((row, at) =>
    subsetsOf(grid.toSpliced(at, 1)).some(
      (others) =>
        others.length > 1 &&
        row.filter((total, game) => total === sum(others.map((other) => other[game]))).length > 1,
    ),
  );
}

const SUMMARIES = [
  sum,
  (totals) => sum(totals) / (totals.filter(Boolean).length || 1),
  (totals) => sum(totals) / totals.length,
];

/** Whether in half the rows one column is the sum or the average of others, and so no game. */
export function hasSummary(grid) {
  const columns = grid[0].map((_, column) => column);
  const isSummary = (column, others, summary) =>
    grid.filter((row) => Math.abs(row[column] - summary(others.map((at) => row[at]))) < 1).length >=
    grid.length / 2;
  return columns.some((column) =>
    subsetsOf(columns.toSpliced(column, 1)).some(
      (others) =>
        others.length > 1 && SUMMARIES.some((summary) => isSummary(column, others, summary)),
    ),
  );
}

/** Whether a column is mostly small numbers, which could be balls, points or lanes. */
export const hasSmallColumn = (grid) =>
  grid[0].some((_, game) => grid.filter((row) => row[game] < 60).length >= grid.length / 2);
