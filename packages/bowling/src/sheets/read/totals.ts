import { show } from '@lab/validate';
import { PERFECT } from '../../rules/stats.ts';
import { cellAt, digitsOf, isAbsence, isBlank, isTotal, numberOf, numbersOf } from '../cells.ts';
import type { SeriesColumns, TotalsFormat } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading, SkipReason } from '../types.ts';
import { problem, type GamesReader } from './step.ts';

/** In a list of games, a number up to this is a slip of the finger: `1 80`. */
const HIGHEST_SLIP = 20;

export function notATotal(line: number, cell: string): Reading {
  const message = `${show(cell)} is not a total; write a whole number from 0 to 300.`;
  return problem(line, { code: 'invalid-total', message });
}

/** Whether a series is its games' pins, with or without the handicap, once or for each game. */
export function addsUp(sum: number, pins: number, bowled: number, handicap: number): boolean {
  return sum === pins || sum === pins + handicap || sum === pins + bowled * handicap;
}

/** The games in a cell, with 0 for one that was not bowled; or `undefined` if it cannot be read. */
export function totalsIn(cell: string): readonly number[] | undefined {
  if (isBlank(cell)) return [];
  if (isAbsence(cell)) return [0];
  const totals = numbersOf(cell);
  const isList =
    totals.length === 1 || totals.every((value) => value === 0 || value > HIGHEST_SLIP);
  return totals.length > 0 && isList && totals.every(isTotal) ? totals : undefined;
}

/** @returns Whether the series has a game that was not bowled. */
function readSeries(
  series: SeriesColumns,
  row: Row,
  name: string | null,
  readings: Reading[],
): boolean {
  const { line, cells } = row;
  const recorded = numberOf(cellAt(cells, series.sum));
  // A series of 0 marks its games as a blind score.
  if (recorded === 0) return true;
  let pins = 0;
  let bowled = 0;
  let hasAbsence = false;
  let isCheckable = true;
  for (const column of series.games) {
    const cell = cellAt(cells, column);
    const plain = digitsOf(cell);
    const totals = plain <= PERFECT ? [plain] : totalsIn(cell);
    if (!totals) readings.push(notATotal(line, cell));
    // A blind score may or may not be part of the series.
    isCheckable &&= totals !== undefined && !(totals[0] === 0 && /[1-9]/.test(cell));
    for (const total of totals ?? []) {
      if (total > 0) readings.push({ kind: 'game', line, name, total, game: null });
      hasAbsence ||= total === 0;
      pins += total;
      bowled += Math.sign(total);
    }
  }
  const isChecked = isCheckable && bowled > 0 && recorded > 0;
  if (isChecked && !addsUp(recorded, pins, bowled, numberOf(cellAt(cells, series.handicap)))) {
    const message = `The recorded series is ${recorded}, but the games add up to ${pins}.`;
    readings.push(problem(line, { code: 'series-mismatch', message }));
  }
  return hasAbsence;
}

export function totalsReader(format: TotalsFormat): GamesReader {
  return {
    read(row, { name, skipReason }, readings): SkipReason | undefined {
      if (skipReason) return skipReason;
      let isAbsent = false;
      for (const series of format.series)
        isAbsent = readSeries(series, row, name, readings) || isAbsent;
      return isAbsent ? 'absent' : 'no games';
    },
  };
}
