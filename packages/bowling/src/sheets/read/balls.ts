import { BowlingError } from '../../errors.ts';
import type { Scoring } from '../../types.ts';
import { cellAt, isAbsence, isBlank, isDash, isTotal, numberOf, type Cells } from '../cells.ts';
import { gameIn } from '../games.ts';
import type { BallsSource } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading } from '../types.ts';
import { NO_GAMES, pick, problem, type Owner, type SourceReader } from './source.ts';
import { notATotal } from './totals.ts';

export class BallsReader implements SourceReader {
  private readonly source: BallsSource;
  private readonly scoring: Scoring;
  /** The game in the row above, whose running totals may follow. Its total is `NaN` if it was faulty. */
  private above: { readonly name: string | null; readonly total: number } | undefined;

  constructor(source: BallsSource, scoring: Scoring) {
    this.source = source;
    this.scoring = scoring;
  }

  read(row: Row, owner: Owner, readings: Reading[]): string | undefined {
    const { line, cells } = row;
    const { above, source } = this;
    this.above = undefined;
    const running = above && source.frames ? this.runningTotal(cells, owner, above) : undefined;
    if (above && running !== undefined) {
      this.compare(row, running, above.total, readings);
      return 'running totals';
    }
    if (owner.excuse) return owner.excuse;

    const { name } = owner;
    const recorded = cellAt(cells, source.total);
    // Dashes for balls are misses, unless the total is a dash too, as for an absent bowler.
    const isEmpty = (cell: string): boolean =>
      isBlank(cell) || (isDash(cell) ? isDash(recorded) : cell.length > 2 && isAbsence(cell));
    let hasBalls = false;
    for (const columns of source.games) {
      const balls = pick(cells, columns);
      if (balls.every(isEmpty)) continue;
      hasBalls = true;
      const played = gameIn(source.layout, balls, this.scoring);
      const isFaulty = played instanceof BowlingError;
      readings.push(
        isFaulty
          ? problem(line, played)
          : { kind: 'game', line, name, total: played.total, game: played.game },
      );
      if (source.frames) this.above = { name, total: isFaulty ? NaN : played.total };
      if (!isFaulty && !isBlank(recorded) && !isDash(recorded)) {
        const total = numberOf(recorded);
        if (Number.isInteger(total)) this.compare(row, total, played.total, readings);
        else readings.push(notATotal(line, recorded));
      }
    }
    if (hasBalls || isBlank(recorded)) return NO_GAMES;
    const total = numberOf(recorded);
    if (total === 0 || isAbsence(recorded)) return 'absent';
    readings.push(
      isTotal(total) ? { kind: 'game', line, name, total, game: null } : notATotal(line, recorded),
    );
    return undefined;
  }

  /** The final total, if this row holds the running totals or the points of the game above. */
  private runningTotal(
    cells: Cells,
    owner: Owner,
    above: { name: string | null; total: number },
  ): number | undefined {
    const { frames = [], layout, games } = this.source;
    const totals = frames.map((columns) => pick(cells, columns).filter(Boolean).join(' '));
    const numbers = totals.filter(Boolean).map(numberOf);
    if (layout === 'running-totals' || numbers.length < 5 || numbers.some(Number.isNaN))
      return undefined;
    const isOwn = owner.isWritten && owner.name !== above.name && owner.excuse === null;
    const [rising, points] = (['running-totals', 'frame-points'] as const).map((kind) =>
      gameIn(kind, totals, this.scoring),
    );
    const match = [rising, points].find(
      (played) => !(played instanceof BowlingError) && played.total === above.total,
    );
    // Digits alone can also be a game without a strike, a spare or a miss.
    const isGame = !(gameIn(layout, pick(cells, games[0]), this.scoring) instanceof BowlingError);
    if (match && (!isOwn || !isGame) && !(layout === 'frame-points' && isGame)) return above.total;
    if (isOwn || isGame) return undefined;
    return points instanceof BowlingError ? numberOf(totals[totals.length - 1]) : points.total;
  }

  private compare(
    { line, cells }: Row,
    recorded: number,
    scored: number,
    readings: Reading[],
  ): void {
    if (recorded === scored || Number.isNaN(recorded + scored)) return;
    if (recorded === scored + numberOf(cellAt(cells, this.source.handicap))) return;
    const message = `The recorded total is ${recorded}, but the balls score ${scored}.`;
    readings.push(problem(line, { code: 'total-mismatch', message }));
  }
}
