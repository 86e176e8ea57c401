// The rule for a table that spreads each game over many rows.
import { FRAMES } from '../../rules/lane.ts';
import { isBall, withoutDecimals } from '../cells.ts';
import { BEST_FRAME } from '../games.ts';
import { means, meansJust, meansOnly } from '../label.ts';
import { byCount, familiesOf, holdBalls, indexesOf, mostly } from './columns.ts';
import type { Column, Columns } from './columns.ts';
import type { Proposal, Rule } from './trial.ts';

/** Up to this share of the balls may be typos. */
const MOST_TYPOS = 0.1;

function countsFrames({ label, used }: Column): boolean {
  const isHeaded = meansJust(label, 'frame', 'id') && label.counts.length === 0;
  return isHeaded && mostly(used, (cell) => /^(10|[1-9])$/.test(withoutDecimals(cell)));
}

/** It starts at what a frame can score, and grows to the size of a game. */
function isRunning({ label, numbers }: Column): boolean {
  const values = numbers.filter((value) => value >= 0);
  const isHeaded =
    means(label, 'running', 'series', 'score') &&
    meansOnly(label, 'running', 'series', 'score', 'game');
  const isRising = means(label, 'running', 'series') || values.some((value) => value > BEST_FRAME);
  return isHeaded && values[0] <= BEST_FRAME && isRising;
}

function ballsIn(small: Columns): Columns {
  const isOfFrame = (family: Columns): boolean =>
    family.length > 1 && family.length <= 3 && means(family[0].label, 'ball');
  const one =
    small.find(
      ({ label }) => means(label, 'pins', 'score') && !means(label, 'series', 'running', 'other'),
    ) ?? small.find(({ label }) => means(label, 'ball'));
  return familiesOf(small).find(isOfFrame)?.sort(byCount) ?? (one ? [one] : []);
}

/** `Player,Pins` or `Player,Frame,Roll 1,Roll 2,Roll 3`; or the columns `given`. */
export function stream(given?: Columns): Rule {
  const propose = (columns: Columns): Proposal[] => {
    const frame = columns.find(countsFrames);
    const small = (given ?? columns).filter(
      (column) => column !== frame && (column.used.length === 0 || holdBalls([column])),
    );
    const balls = given ? small : ballsIn(small);
    const total = columns.find((column) => !balls.includes(column) && isRunning(column));
    const isSound = balls.every(
      ({ used }) => used.filter((cell) => !isBall(cell)).length <= MOST_TYPOS * used.length,
    );
    const hasTotals = !frame && !given && columns.some((one) => one.isScores && one !== total);
    if (
      balls.length === 0 ||
      balls[0].used.length < FRAMES ||
      !isSound ||
      hasTotals ||
      !(frame ?? balls[0].median > 0)
    )
      return [];
    const hasFillRows = balls.length > 1 && Boolean(frame?.numbers.includes(FRAMES + 1));
    const checks = { frame: frame?.index, hasFillRows, total: total?.index };
    return [{ format: { layout: 'ball-rows', balls: indexesOf(balls), ...checks } }];
  };
  return { reason: 'each row holds a ball or a frame', propose };
}

/** Whether each row is one frame, so that its score is no game's. */
export function isByFrame(columns: Columns): boolean {
  return columns.some(
    (one) => countsFrames(one) && one.numbers.includes(1) && one.numbers.includes(2),
  );
}
