// Reads each bowler's row of a league's table, on top of what the sheet reader made of it.
import { show } from '@lab/validate';
import type { Score } from '../league/types.ts';
import {
  cellAt,
  digitsOf,
  isAbsence,
  isBlank,
  isDash,
  isError,
  numberOf,
} from '../sheets/cells.ts';
import { labelOf, means } from '../sheets/label.ts';
import { isTitle, whyNoBowler } from '../sheets/phrases.ts';
import type { Series } from '../sheets/plan.ts';
import type { RowStep } from '../sheets/read/source.ts';
import { totalsIn } from '../sheets/read/totals.ts';
import { YES } from '../sheets/vocabulary.ts';
import { PERFECT } from '../stats.ts';
import type { Columns } from './columns.ts';
import type { LeagueProblem, Place } from './types.ts';

const MOST_GAMES = 1000;

/** One bowler's row, before it is known whom they played. */
export interface Turnout {
  readonly place: Place;
  week: string;
  team: string;
  /** The cell that says whom they played, and what kind it is. */
  readonly pairing: 'opponent' | 'match' | 'lane' | undefined;
  readonly paired: string;
  bowler: string;
  readonly games: readonly Score[];
  /** Where a row holds one game: its number, or `NaN` if the rows are the games in order. */
  readonly game: number | undefined;
  readonly average: number | undefined;
  readonly handicap: number | undefined;
  readonly faults: Pick<LeagueProblem, 'code' | 'message' | 'teams'>[];
}

const isEmpty = (cell: string): boolean => isBlank(cell) || isDash(cell);
const blindIf = (isBlind: boolean, pins: number): Score =>
  pins === 0 ? null : isBlind ? { blind: pins } : pins;

function scoresIn(cells: readonly string[], { games, sum }: Series, isAbsent: boolean): Score[] {
  const isBlind = isAbsent || numberOf(cellAt(cells, sum)) === 0;
  const scores: Score[] = [];
  for (const column of games) {
    const cell = cellAt(cells, column);
    const pins = digitsOf(cell);
    const marked = pins >= 0 || !isAbsence(cell) ? NaN : Number(/\d+/.exec(cell)?.[0]);
    if (pins <= PERFECT) scores.push(blindIf(isBlind, pins));
    else if (marked <= PERFECT) scores.push({ blind: marked });
    else {
      const totals = totalsIn(cell) ?? [];
      scores.push(...(totals.length > 0 ? totals.map((total) => blindIf(isBlind, total)) : [null]));
    }
  }
  return scores;
}

/** Follows one panel down its table. What is given once, as in a merged cell, carries down. */
export class Turnouts {
  private readonly columns: Columns;
  private readonly place: Omit<Place, 'line'>;
  private readonly pairing: Turnout['pairing'];
  private week: string;
  private team = '';
  private paired = '';
  /** A match's cell may be merged over two teams' rows. After a row that has its own, a blank is a bye. */
  private wasBlank = false;
  private sharers = 0;

  /** @param week - The week of a sheet that has no column for it. */
  constructor(columns: Columns, place: Omit<Place, 'line'>, week: string) {
    [this.columns, this.place] = [columns, place];
    this.week = columns.week === undefined ? week : '';
    this.pairing = (['opponent', 'match', 'lane'] as const).find(
      (kind) => columns[kind] !== undefined,
    );
  }

  /** One for each series in the row, and none if it is no bowler's. */
  of(step: RowStep): Turnout[] {
    const { row, panel, owner, readings } = step;
    const skip = readings.find((reading) => reading.kind === 'skipped')?.reason;
    const isAside =
      skip === 'name alone' || skip === 'title' || (skip === 'absent' && owner.name === null);
    if (skip && !isAside && skip !== 'absent' && skip !== 'no games') return [];
    const alone =
      isAside && this.columns.team !== undefined
        ? cellAt(row.cells, panel.names.columns.at(0))
        : '';
    const name = alone && !isTitle(alone) ? alone : owner.name;
    // A title names a team only in the teams' column, and a week only in the weeks'.
    if (!isAside || row.cells.filter(Boolean).length === 1) this.carry(row.cells, name, isAside);
    const isListed = isAside
      ? name !== null
      : skip !== 'no games' ||
        owner.isWritten ||
        panel.names.from === 'heading' ||
        this.columns.game !== undefined;
    if (!isListed || (readings.length === 0 && panel.source.layout === 'ball-rows')) return [];
    if (readings.length === 0 && !owner.isWritten) return [];
    return this.turnoutsOf(step, name);
  }

  private carry(cells: readonly string[], name: string | null, isAside: boolean): void {
    const { columns, pairing } = this;
    const week = cellAt(cells, columns.week) || this.week;
    const written = columns.team === undefined ? (name ?? '') : cellAt(cells, columns.team);
    const team =
      written === '' || (isAside && isTitle(written) && !means(labelOf(written), 'team'))
        ? this.team
        : written;
    const paired = cellAt(cells, pairing && columns[pairing]);
    const isPair = pairing === 'match' || (pairing === 'lane' && /\d\D+\d/.test(this.paired));
    if (paired !== '' || week !== this.week) [this.paired, this.sharers] = [paired, 1];
    else if (team !== this.team && !(isPair && this.wasBlank && this.sharers++ === 1))
      this.paired = '';
    this.wasBlank = paired === '' || columns.team === undefined;
    [this.week, this.team] = [week, team];
  }

  private turnoutsOf(
    { row, plan, panel, owner, readings }: RowStep,
    name: string | null,
  ): Turnout[] {
    const { cells, line } = row;
    const { columns, pairing, team, paired } = this;
    const faults: Turnout['faults'] = readings.flatMap((one) =>
      one.kind === 'problem' ? [{ code: one.code, message: one.message }] : [],
    );
    const isLost = faults.some(({ code }) => code === 'invalid-row');
    const numberIn = (kind: 'average' | 'handicap' | 'game', most: number): number | undefined => {
      const cell = cellAt(cells, columns[kind]);
      if (isEmpty(cell) || isLost || (kind !== 'game' && isError(cell))) return undefined;
      const value = kind === 'game' ? labelOf(cell).counts[0] : numberOf(cell);
      if (
        value <= most &&
        (kind === 'average' || Number.isInteger(value)) &&
        (kind !== 'game' || value > 0)
      )
        return value;
      const what =
        kind === 'game' ? "a game's number" : kind === 'average' ? 'an average' : 'a handicap';
      faults.push({ code: 'invalid-row', message: `${show(cell)} is not ${what}.` });
      return undefined;
    };
    const flag = cellAt(cells, columns.blind);
    const isAbsent =
      owner.excuse === 'absent' ||
      (flag !== '' && (YES.test(flag) || whyNoBowler(flag) === 'absent'));
    const { source } = panel;
    const played = readings.flatMap((reading) =>
      reading.kind === 'game' ? [isAbsent ? { blind: reading.total } : reading.total] : [],
    );
    const all =
      source.layout === 'totals' && !isLost
        ? source.series.map((series) => scoresIn(cells, series, isAbsent))
        : [played.length > 0 ? played : [null]];
    // `Week 1 G1` to `Week 2 G3` are a series for each week.
    const weeks =
      source.layout === 'totals' && columns.week === undefined && all.length > 1
        ? source.series.map(({ games }) => labelOf(cellAt(plan.headings, games[0])))
        : [];
    const isWide = weeks.length > 0 && weeks.every((label) => means(label, 'period'));
    const bowler = isAbsent ? (name ?? '').replace(/(?<=.)\s*\([^()]*\)$/, '') : (name ?? '');
    const place = { ...this.place, line };
    const [average, handicap] = [numberIn('average', PERFECT), numberIn('handicap', PERFECT)];
    return (isWide ? all : [all.flat()]).map((games, at) => {
      const game = games.length === 1 ? (numberIn('game', MOST_GAMES) ?? NaN) : undefined;
      const week = isWide ? String(weeks[at].counts[0]) : this.week;
      return {
        place,
        week,
        team,
        pairing,
        paired,
        bowler,
        games,
        game,
        average,
        handicap,
        faults: at === 0 ? faults : [],
      };
    });
  }
}
