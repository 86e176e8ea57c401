// Reads each bowler's row of a league's table, on top of what the sheet reader made of it.
import { isWhole, show } from '@lab/validate';
import type { Score } from '../league/types.ts';
import { cellAt, isBlank, isDash, isError, numberOf } from '../sheets/cells.ts';
import { labelOf, means } from '../sheets/label.ts';
import { isTitle, whyNoBowler } from '../sheets/phrases.ts';
import type { RowStep } from '../sheets/read/source.ts';
import { YES } from '../sheets/vocabulary.ts';
import { PERFECT } from '../stats.ts';
import type { Columns } from './columns.ts';
import { isLost, scoresIn } from './scores.ts';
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

/** The columns that hold a number: what it is, for a message, and which values it takes. */
const NUMBERS = {
  average: { what: 'an average', fits: (value: number): boolean => value <= PERFECT },
  handicap: { what: 'a handicap', fits: (value: number): boolean => isWhole(value, 0, PERFECT) },
  game: {
    what: "a game's number",
    fits: (value: number): boolean => isWhole(value, 1, MOST_GAMES),
  },
};

/** `Week 1 G1` to `Week 2 G3` are a series for each week. */
function weeksAcross({ plan, panel: { source } }: RowStep): string[] | undefined {
  const series = source.layout === 'totals' ? source.series : [];
  const labels = series.map(({ games }) => labelOf(cellAt(plan.headings, games[0])));
  return labels.every((label) => means(label, 'period'))
    ? labels.map(({ counts }) => String(counts[0]))
    : undefined;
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
    return this.turnoutsOf(step, name ?? '');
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
    if (paired !== '' || week !== this.week) {
      this.paired = paired;
      this.sharers = 1;
    } else if (team !== this.team && !(isPair && this.wasBlank && this.sharers++ === 1))
      this.paired = '';
    this.wasBlank = paired === '' || columns.team === undefined;
    this.week = week;
    this.team = team;
  }

  private turnoutsOf(step: RowStep, name: string): Turnout[] {
    const { columns, pairing, team, paired } = this;
    const { cells, line } = step.row;
    const faults: Turnout['faults'] = [];
    for (const one of step.readings)
      if (one.kind === 'problem') faults.push({ code: one.code, message: one.message });
    const flag = cellAt(cells, columns.blind);
    const isAbsent =
      step.owner.excuse === 'absent' ||
      (flag !== '' && (YES.test(flag) || whyNoBowler(flag) === 'absent'));
    const bowler = isAbsent ? name.replace(/(?<=.)\s*\([^()]*\)$/, '') : name;
    const average = this.numberIn(step, 'average', faults);
    const handicap = this.numberIn(step, 'handicap', faults);
    const place = { file: this.place.file, sheet: this.place.sheet, line };
    const all = scoresIn(step, isAbsent);
    const weeks = all.length > 1 && columns.week === undefined ? weeksAcross(step) : undefined;
    return (weeks || all.length === 1 ? all : [all.flat()]).map((games, at) => {
      const game = games.length === 1 ? (this.numberIn(step, 'game', faults) ?? NaN) : undefined;
      const week = weeks?.[at] ?? this.week;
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

  private numberIn(
    step: RowStep,
    kind: keyof typeof NUMBERS,
    faults: Turnout['faults'],
  ): number | undefined {
    const cell = cellAt(step.row.cells, this.columns[kind]);
    const value = kind === 'game' ? labelOf(cell).counts[0] : numberOf(cell);
    if (NUMBERS[kind].fits(value)) return value;
    // A newcomer's average is a division by zero, and so is the handicap that comes of it.
    const isNone = isBlank(cell) || isDash(cell) || (kind !== 'game' && isError(cell));
    if (!isNone && !isLost(step))
      faults.push({ code: 'invalid-row', message: `${show(cell)} is not ${NUMBERS[kind].what}.` });
    return undefined;
  }
}
