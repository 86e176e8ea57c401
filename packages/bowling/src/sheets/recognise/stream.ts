// Finds the games in a table that spreads each over many rows.
import { FRAMES } from '../../lane.ts';
import { isBall, withoutDecimals } from '../cells.ts';
import { means, meansOnly } from '../label.ts';
import type { StreamSource } from '../plan.ts';
import { holdBalls } from './balls.ts';
import { countOf, familiesOf, indexesOf, mostly, type Column } from './columns.ts';

type Columns = readonly Column[];

/** A ball or a frame to each row: `Player,Pins` or `Player,Frame,Roll 1,Roll 2,Roll 3`. */
export function findStream(columns: Columns, given?: Columns): StreamSource | undefined {
  const frame = columns.find(
    ({ label, used }) =>
      label.template !== '' &&
      means(label, 'frame') &&
      meansOnly(label, 'frame', 'id') &&
      label.counts.length === 0 &&
      mostly(used, (cell) => /^(10|[1-9])$/.test(withoutDecimals(cell))),
  );
  const small = (given ?? columns).filter((column) => column !== frame && holdBalls([column]));
  const perFrame = familiesOf(columns).find(
    (family) =>
      family.length > 1 &&
      family.length <= 3 &&
      means(family[0].label, 'ball') &&
      holdBalls(family),
  );
  const perBall =
    small.find(({ label }) => means(label, 'pins', 'score') && !means(label, 'series', 'other')) ??
    small.find(({ label }) => means(label, 'ball'));
  const balls = given
    ? small
    : (perFrame?.toSorted((a, b) => countOf(a) - countOf(b)) ?? (perBall ? [perBall] : []));
  const isLongEnough =
    balls.length > 0 &&
    balls[0].used.length >= FRAMES &&
    balls.every(({ used }) => used.filter((cell) => !isBall(cell)).length <= used.length / 10);
  const hasNoTotals =
    frame !== undefined || given !== undefined || !columns.some(({ isScores }) => isScores);
  return isLongEnough && hasNoTotals
    ? { layout: 'ball-rows', balls: indexesOf(balls), frame: frame?.index }
    : undefined;
}

/** Whether each row is one frame, so that its score is no game's. */
export function isByFrame(columns: Columns): boolean {
  return columns.some(
    ({ label, numbers }) =>
      label.template === 'frame' && numbers.includes(1) && numbers.includes(2),
  );
}
