// A row's games as a league counts them: each in its place, with the blind and the missed ones too.
import type { Score } from '../league/types.ts';
import { cellAt, digitsOf, isBlindScore, numberOf, type Cells } from '../sheets/cells.ts';
import type { Series } from '../sheets/plan.ts';
import type { RowStep } from '../sheets/read/source.ts';
import { totalsIn } from '../sheets/read/totals.ts';
import { PERFECT } from '../stats.ts';

function scoreOf(pins: number, isBlind: boolean): Score {
  if (pins === 0) return null;
  return isBlind ? { blind: pins } : pins;
}

function totalsOf(cells: Cells, { games, sum }: Series, isAbsent: boolean): Score[] {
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

/** The scores of each series in a row. One that cannot be read is `null`, as if it were missed. */
export function scoresIn(step: RowStep, isAbsent: boolean): Score[][] {
  const { source } = step.panel;
  if (source.layout === 'totals' && !isLost(step))
    return source.series.map((series) => totalsOf(step.row.cells, series, isAbsent));
  const totals = step.readings.flatMap((one) => (one.kind === 'game' ? [one.total] : []));
  return [totals.length > 0 ? totals.map((pins) => (isAbsent ? { blind: pins } : pins)) : [null]];
}
