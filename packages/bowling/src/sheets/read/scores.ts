// A row's games as a league counts them: each in its place, with the blind and the missed ones too.
import { PERFECT } from '../../rules/stats.ts';
import { cellAt, digitsOf, isBlindScore, isPostponed, numberOf, type Cells } from '../cells.ts';
import type { SeriesColumns } from '../plan.ts';
import type { Score } from '../types.ts';
import type { RowStep } from './step.ts';
import { totalsIn } from './totals.ts';

function scoreOf(pins: number, isBlind: boolean): Score {
  if (pins === 0) return null;
  return isBlind ? { blind: pins } : pins;
}

function totalsOf(cells: Cells, { games, sum }: SeriesColumns, isAbsent: boolean): Score[] {
  const isBlind = isAbsent || numberOf(cellAt(cells, sum)) === 0;
  const pins = games.map((column) => digitsOf(cellAt(cells, column)));
  if (pins.every((value) => value <= PERFECT)) return pins.map((value) => scoreOf(value, isBlind));
  return games.flatMap((column) => {
    const cell = cellAt(cells, column);
    const blind = isBlindScore(cell) ? digitsOf(cell.replace(/\D/, '')) : NaN;
    if (blind <= PERFECT) return [scoreOf(blind, true)];
    const listed = (totalsIn(cell) ?? []).map((total) => scoreOf(total, isBlind));
    return listed.length > 0 ? listed : [null];
  });
}

/** Whether the reader could not tell which cell of a row is which, or whose it is. */
export function isLost({ readings }: RowStep): boolean {
  return readings.some((one) => one.kind === 'problem' && one.code === 'invalid-row');
}

/** Whether a game's cell says `postponed`, in one series of a row or else in any. */
export function saysPostponed({ panel: { format }, row }: RowStep, only?: number): boolean {
  if (format.layout !== 'totals') return false;
  return format.series.some(
    ({ games }, at) =>
      (only ?? at) === at && games.some((column) => isPostponed(cellAt(row.cells, column))),
  );
}

/** The scores of each series in a row. One that cannot be read is `null`, as if it were missed. */
export function scoresIn(step: RowStep, isAbsent: boolean): Score[][] {
  const { format } = step.panel;
  if (format.layout === 'totals' && !isLost(step))
    return format.series.map((series) => totalsOf(step.row.cells, series, isAbsent));
  const totals = step.readings.flatMap((one) => (one.kind === 'game' ? [one.total] : []));
  return [totals.length > 0 ? totals.map((pins) => (isAbsent ? { blind: pins } : pins)) : [null]];
}
