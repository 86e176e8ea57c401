// One game from the cells that hold it, in each layout.
import { BowlingError, fail } from '../rules/errors.ts';
import { FRAMES, PINS } from '../rules/lane.ts';
import { readMark } from '../rules/marks.ts';
import { parseGame } from '../rules/notation.ts';
import { Recorder } from '../rules/recorder.ts';
import { score } from '../rules/score.ts';
import type { Game, Scoring } from '../rules/types.ts';
import { show } from '@lab/validate';
import {
  digitsOf,
  isBall,
  isBlank,
  numberOf,
  tokensOf,
  withoutDecimals,
  WITH_TOTAL,
  type Cells,
} from './cells.ts';
import type { BallsLayout } from './plan.ts';

const TENTH = 2 * (FRAMES - 1);
export const BEST_FRAME = 3 * PINS;

export const frameOfSlot = (slot: number): number => Math.min(slot >> 1, FRAMES - 1) + 1;
export const ballOfSlot = (slot: number): number => slot - 2 * frameOfSlot(slot) + 3;

export function addBall(recorder: Recorder, cell: string): void {
  const pins = digitsOf(cell);
  const isPlain = pins === PINS || (pins >= 0 && cell.length === 1);
  recorder.add(isPlain ? pins : readMark(recorder.lane(), withoutDecimals(cell).toUpperCase()));
}

export function isPadding(cell: string): boolean {
  return cell === '0' || isBlank(cell) || /^[-–—0]$/.test(withoutDecimals(cell));
}

function fromSlots(cells: Cells, scoring: Scoring): Game {
  const recorder = new Recorder(scoring);
  for (let slot = 0; slot < cells.length; slot++) {
    const cell = cells[slot];
    const isSecond = slot < TENTH && slot % 2 === 1;
    const afterStrike = isSecond && recorder.next?.frame !== frameOfSlot(slot);
    if ((afterStrike || !recorder.next) && isPadding(cell)) continue;
    if (afterStrike)
      fail('too-many-pins', `Frame ${frameOfSlot(slot)}: ${show(cell)} follows a strike.`);
    if (!isBlank(cell)) addBall(recorder, cell);
    else if (isSecond) recorder.add(0);
    // On paper, a strike goes in the frame's second box.
    else if (slot >= TENTH || !/^x$/i.test(cells[slot + 1])) {
      fail('unfinished', `Frame ${frameOfSlot(slot)}: ball ${ballOfSlot(slot)} is blank.`);
    }
  }
  return recorder.game;
}

function fromRolls(cells: Cells, scoring: Scoring): Game {
  const recorder = new Recorder(scoring);
  cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1).forEach((roll, index) => {
    if (roll === '') fail('invalid-notation', `Roll ${index + 1} is blank.`);
    if (/^0\d+$/.test(roll))
      fail('invalid-notation', `Roll ${index + 1} is ${show(roll)}. Is a separator missing?`);
    addBall(recorder, roll);
  });
  return recorder.game;
}

function requireTenFrames(cells: Cells): void {
  const blank = cells.slice(0, FRAMES).findIndex(isBlank);
  if (blank >= 0) fail('unfinished', `Frame ${blank + 1}: it is blank.`);
}

/** The last running total, if every frame has one after its marks; or else `NaN`. */
export function totalAfterMarks(cells: Cells): number {
  if (cells.length !== FRAMES || !cells.every((cell) => WITH_TOTAL.test(cell))) return NaN;
  return Number(cells[FRAMES - 1].replace(WITH_TOTAL, '$2$3'));
}

function fromFrames(given: Cells, scoring: Scoring): Game {
  requireTenFrames(given);
  const cells =
    totalAfterMarks(given) >= 0 ? given.map((cell) => cell.replace(WITH_TOTAL, '$1')) : given;
  // Spaces inside a cell would let its balls pass for separate frames.
  const frames = cells.map((cell) => {
    const balls = tokensOf(cell.replace(/\.0$/, ''));
    return balls.map((ball) => (ball === '10' && balls.length > 1 ? 'X' : ball)).join('');
  });
  return parseGame(frames.join(' '), { scoring });
}

/** The total of ten frames' points, or of their running totals. */
function fromPoints(cells: Cells, running: boolean): number {
  requireTenFrames(cells);
  return cells.slice(0, FRAMES).reduce((total, cell, index) => {
    const points = numberOf(cell) - (running ? total : 0);
    if (Number.isInteger(points) && points >= 0 && points <= BEST_FRAME) return total + points;
    const wanted = running
      ? `a running total from ${total} to ${total + BEST_FRAME}`
      : `its points, from 0 to ${BEST_FRAME}`;
    return fail('invalid-notation', `Frame ${index + 1}: ${show(cell)} is not ${wanted}.`);
  }, 0);
}

/** One cell may hold all the rolls or slots, with commas or spaces between. */
function spread(cells: Cells): Cells {
  return cells.length === 1 ? cells[0].split(/\s*[,;]\s*|\s+/) : cells;
}

function fromNotation([text]: Cells, scoring: Scoring): Game {
  // Nine hyphens between whole frames are no misses.
  const isJoined = /^((X|\d[\d/])-){9}[\dX/]{2,3}$/i.test(text);
  const marks = isJoined
    ? text.replaceAll('-', ' ')
    : text.replace(/^\[(.*)\]$/, '$1').replaceAll(';', ',');
  const rolls = spread([marks]);
  // Notation would pass over an empty place in a list of rolls.
  const isRolls =
    rolls.length > 10 && rolls.every((roll) => roll === '' || isBall(roll)) && marks.includes(',,');
  return isRolls ? fromRolls(rolls, scoring) : parseGame(marks, { scoring });
}

const READERS: Record<BallsLayout, (cells: Cells, scoring: Scoring) => Game | number> = {
  'ball-columns': (cells, scoring) => fromSlots(spread(cells), scoring),
  rolls: (cells, scoring) => fromRolls(spread(cells), scoring),
  notation: fromNotation,
  'frame-columns': fromFrames,
  'frame-points': (cells) => fromPoints(cells, false),
  'running-totals': (cells) => fromPoints(cells, true),
};

interface Played {
  readonly total: number;
  readonly game: Game | null;
}

/** What `work` gives, or why the rules refuse it. */
export function attempt<T>(work: () => T): T | BowlingError {
  try {
    return work();
  } catch (error) {
    if (error instanceof BowlingError) return error;
    throw error;
  }
}

/** The finished game in `cells`, or why they hold none. */
export function gameIn(layout: BallsLayout, cells: Cells, scoring: Scoring): Played | BowlingError {
  return attempt(() => {
    const game = READERS[layout](cells, scoring);
    return typeof game === 'number' ? { total: game, game: null } : { total: score(game), game };
  });
}

/** The total of the finished game in `cells`, or `NaN` if they hold none. */
export function totalIn(layout: BallsLayout, cells: Cells, scoring: Scoring): number {
  const played = gameIn(layout, cells, scoring);
  return played instanceof BowlingError ? NaN : played.total;
}
