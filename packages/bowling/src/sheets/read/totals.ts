import { show } from '@lab/validate';
import { PERFECT } from '../../stats.ts';
import {
  cellAt,
  digitsOf,
  isAbsence,
  isBlank,
  isTotal,
  numberOf,
  numbersOf,
  type Cells,
} from '../cells.ts';
import { gameColumnsOf, type Series, type TotalsSource } from '../plan.ts';
import { addsUp } from '../recognise/arithmetic.ts';
import type { Row, Rows } from '../rows.ts';
import type { Reading } from '../types.ts';
import { Footers } from './footers.ts';
import { NO_GAMES, problem, type Owner, type SourceReader } from './source.ts';

export function notATotal(line: number, cell: string): Reading {
  return problem(line, {
    code: 'invalid-total',
    message: `${show(cell)} is not a total; write a whole number from 0 to 300.`,
  });
}

export class TotalsReader implements SourceReader {
  private readonly source: TotalsSource;
  private readonly columns: readonly number[];
  private readonly rows: Rows;
  private readonly footers = new Footers();

  constructor(source: TotalsSource, rows: Rows) {
    this.source = source;
    this.columns = gameColumnsOf(source);
    this.rows = rows;
  }

  read(row: Row, owner: Owner, readings: Reading[]): string | undefined {
    const { footers } = this;
    const values = this.valuesOf(row.cells);
    let reason = owner.excuse ?? this.footerOf(values, row, owner);
    if (reason === undefined) {
      const before = readings.length;
      const reasons = this.source.series.map((series) =>
        readSeries(series, row, owner.name, readings),
      );
      if (readings.length === before) reason = reasons.includes('absent') ? 'absent' : reasons[0];
    }
    if (reason === undefined) footers.addBowler(values);
    else if (reason === 'subtotal') footers.addSubtotal(values);
    else if (reason === 'absent') footers.addAbsence(values);
    else if (reason === 'handicap') footers.addExtra(values);
    return reason;
  }

  divide(): void {
    this.footers.startTeam();
  }

  /** A blind score counts toward the team's total, whatever letter marks it. */
  private valuesOf(cells: Cells): number[] {
    return this.columns.map((column) => {
      const cell = cellAt(cells, column);
      return numberOf(cell) || digitsOf(cell.replace(/^[abv]|[abv]$/i, '')) || 0;
    });
  }

  private readonly valuesBelow = (): number[] => this.valuesOf(this.rows.peek()?.cells ?? []);

  private footerOf(
    values: readonly number[],
    { line, cells }: Row,
    { isWritten }: Owner,
  ): string | undefined {
    const kind = this.footers.kindOf(values, this.valuesBelow);
    if (kind !== 'subtotal' || values.length > 1 || values.some((value) => value > PERFECT))
      return kind;
    // One game can be the sum of two by chance, so the row must also stand where a footer does.
    const next = this.rows.peek();
    const endsBlock =
      next?.line !== line + 1 || !(numberOf(cellAt(next.cells, this.columns[0])) >= 0);
    const isBare = cells.filter(Boolean).length === 1 + Number(isWritten);
    return isBare && endsBlock && (isWritten || cells.length > 1) ? kind : undefined;
  }
}

function mismatch(
  cells: Cells,
  { sum, handicap }: Series,
  pins: number,
  bowled: number,
): string | undefined {
  const recorded = numberOf(cellAt(cells, sum));
  if (!(recorded > 0) || addsUp(recorded, pins, bowled, numberOf(cellAt(cells, handicap))))
    return undefined;
  return `The recorded series is ${recorded}, but the games add up to ${pins}.`;
}

function readSeries(
  series: Series,
  { line, cells }: Row,
  name: string | null,
  readings: Reading[],
): string {
  // A series of 0 marks its games as a blind score.
  if (series.sum !== undefined && numberOf(cellAt(cells, series.sum)) === 0) return 'absent';
  let reason = NO_GAMES;
  let pins = 0;
  let bowled = 0;
  let isCheckable = true;
  const add = (total: number): void => {
    if (total === 0) {
      reason = 'absent';
      return;
    }
    readings.push({ kind: 'game', line, name, total, game: null });
    pins += total;
    bowled++;
  };
  for (const column of series.games) {
    const cell = cellAt(cells, column);
    const total = digitsOf(cell);
    if (total <= PERFECT) {
      add(total);
    } else if (isAbsence(cell)) {
      add(0);
      isCheckable &&= !/\d/.test(cell);
    } else if (!isBlank(cell)) {
      const totals = numbersOf(cell);
      // `1 80` is a slip of the finger, and not two games.
      const isList = totals.length === 1 || totals.every((value) => value === 0 || value > 20);
      const isValid = totals.length > 0 && isList && totals.every(isTotal);
      if (isValid) totals.forEach(add);
      else readings.push(notATotal(line, cell));
      isCheckable &&= isValid;
    }
  }
  const message = isCheckable && bowled > 0 ? mismatch(cells, series, pins, bowled) : undefined;
  if (message) readings.push(problem(line, { code: 'series-mismatch', message }));
  return reason;
}
