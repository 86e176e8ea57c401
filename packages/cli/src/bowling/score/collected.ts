import { formatGame, type Scoring } from '@lab/bowling';
import type { Reading } from '@lab/bowling/sheets';
import { withFlags, type SheetName } from '../sheets/messages.ts';

type Placed<Kind> = SheetName & Omit<Extract<Reading, { kind: Kind }>, 'kind'>;
export type Scored = Omit<Placed<'game'>, 'game'> & { readonly marks: string | null };

/** Keeps what the reports need of the readings. */
export class Collected {
  readonly games: Scored[] = [];
  readonly problems: Placed<'problem'>[] = [];
  readonly tables: Placed<'table'>[] = [];
  readonly skipped: Placed<'skipped'>[] = [];
  /** By file, since a save has its own. */
  readonly scorings = new Map<string, Scoring>();
  hasProblems = false;
  private readonly keeps: 'nothing' | 'games' | 'all';
  /** The last sheet's rows up to here have been read, so a table above this line is no new one. */
  private reached: { place?: SheetName; line: number } = { line: 0 };

  constructor(keeps: 'nothing' | 'games' | 'all') {
    this.keeps = keeps;
  }

  add(place: SheetName, reading: Reading): void {
    this.hasProblems ||= reading.kind === 'problem';
    if (this.keeps === 'nothing') return;
    const { file, sheet } = place;
    if (reading.kind === 'game') {
      const { line, name, total, game } = reading;
      if (game) this.scorings.set(file, game.scoring);
      this.games.push({ file, sheet, line, name, total, marks: game && formatGame(game) });
    } else if (this.keeps === 'games') return;
    else if (reading.kind === 'table') this.addTable(place, reading);
    else if (reading.kind === 'skipped') {
      const { line, reason, name } = reading;
      this.skipped.push({ file, sheet, line, reason, ...(name !== undefined && { name }) });
    } else {
      const { line, code, message } = reading;
      this.problems.push({ file, sheet, line, code, message: withFlags(message) });
    }
    if (reading.kind !== 'table') this.reached = { place, line: reading.line ?? 0 };
  }

  /** A table that comes again brings a later notice, and takes its own place. */
  private addTable(place: SheetName, reading: Extract<Reading, { kind: 'table' }>): void {
    const { line, layout, names, games, seriesLength, notice } = reading;
    const table = {
      ...place,
      line,
      layout,
      names,
      games,
      ...(seriesLength && { seriesLength }),
      ...(notice && { notice: withFlags(notice) }),
    };
    const isAgain = this.reached.place === place && this.reached.line > table.line;
    const isSame = (other: Placed<'table'>): boolean =>
      other.line === line && other.games.join() === games.join();
    const at = isAgain ? this.tables.findLastIndex(isSame) : -1;
    this.tables[at < 0 ? this.tables.length : at] = table;
  }
}
