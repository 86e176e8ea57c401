import { BowlingError } from '../../rules/errors.ts';
import type { Scoring } from '../../rules/types.ts';
import { cellAt, isAbsence, isBlank, isDash, isError, isTotal, numberOf, pick } from '../cells.ts';
import { gameIn, totalAfterMarks, totalIn } from '../games.ts';
import type { BallsFormat } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading, SkipReason } from '../types.ts';
import { problem, totalMismatch, type Owner, type GamesReader } from './step.ts';
import { notATotal } from './totals.ts';

/** A row with fewer numbers than this is no row of running totals. */
const FEWEST_FRAMES = 5;

/** The game in the row above, whose running totals may follow. Its total is `NaN` if it was faulty. */
interface Above {
  readonly name: string | null;
  readonly total: number;
}

export class BallsReader implements GamesReader {
  private readonly format: BallsFormat;
  private readonly scoring: Scoring;
  private above: Above | undefined;

  constructor(format: BallsFormat, scoring: Scoring) {
    [this.format, this.scoring] = [format, scoring];
  }

  read(row: Row, owner: Owner, readings: Reading[]): SkipReason | undefined {
    const { line, cells } = row;
    const { above, format } = this;
    this.above = undefined;
    const running = above && this.runningTotal(row, owner, above);
    if (above && running !== undefined) {
      this.compare(row, running, above.total, readings);
      return 'running totals';
    }
    if (owner.skipReason) return owner.skipReason;

    const { name } = owner;
    const recorded = cellAt(cells, format.total);
    const total = numberOf(recorded);
    // Dashes for balls are misses, unless the total is a dash too, as for an absent bowler.
    const isEmpty = (cell: string): boolean =>
      isBlank(cell) || (isDash(cell) ? isDash(recorded) : cell.length > 2 && isAbsence(cell));
    for (const columns of format.games) {
      const balls = pick(cells, columns);
      if (balls.every(isEmpty)) continue;
      const played = gameIn(format.layout, balls, this.scoring);
      const isFaulty = played instanceof BowlingError;
      if (format.frames) this.above = { name, total: isFaulty ? NaN : played.total };
      if (isFaulty) readings.push(problem(line, played));
      else readings.push({ kind: 'game', line, name, total: played.total, game: played.game });
      if (!isFaulty) this.compare(row, totalAfterMarks(balls), played.total, readings);
      if (isFaulty || isBlank(recorded) || isDash(recorded) || isError(recorded)) continue;
      if (Number.isInteger(total)) this.compare(row, total, played.total, readings);
      else readings.push(notATotal(line, recorded));
    }
    if (readings.length > 0 || isBlank(recorded) || format.isChosen) return 'no games';
    if (total === 0 || isAbsence(recorded)) return 'absent';
    readings.push(
      isTotal(total) ? { kind: 'game', line, name, total, game: null } : notATotal(line, recorded),
    );
    return undefined;
  }

  /** The final total, if this row holds the running totals or the points of the game above. */
  private runningTotal({ cells }: Row, owner: Owner, above: Above): number | undefined {
    const { frames = [], layout, games } = this.format;
    const totals = frames.map((columns) => pick(cells, columns).filter(Boolean).join(' '));
    const numbers = totals.filter(Boolean).map(numberOf);
    if (layout === 'running-totals' || numbers.length < FEWEST_FRAMES || numbers.includes(NaN))
      return undefined;
    const isOwn = owner.isWritten && owner.name !== above.name && !owner.skipReason;
    const rising = totalIn('running-totals', totals, this.scoring);
    const points = totalIn('frame-points', totals, this.scoring);
    // Digits alone can also be a game without a strike, a spare or a miss.
    const isGame = totalIn(layout, pick(cells, games[0]), this.scoring) >= 0;
    const isMatch = rising === above.total || points === above.total;
    if (isMatch && !(isGame && (isOwn || layout === 'frame-points'))) return above.total;
    if (isOwn || isGame) return undefined;
    return points >= 0 ? points : numberOf(totals[totals.length - 1]);
  }

  private compare(row: Row, recorded: number, scored: number, readings: Reading[]): void {
    if (recorded === scored || Number.isNaN(recorded + scored)) return;
    if (recorded !== scored + numberOf(cellAt(row.cells, this.format.handicap)))
      readings.push(totalMismatch(row.line, recorded, scored));
  }
}
