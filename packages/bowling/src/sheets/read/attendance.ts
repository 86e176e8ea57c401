// Reads a bowler's row by the roles of its roles: for whom, when and against whom they bowled.
import { isWhole, show } from '@lab/validate';
import { PERFECT } from '../../rules/stats.ts';
import { cellAt, isBlank, isDash, isError, numberOf } from '../cells.ts';
import { labelOf, means } from '../label.ts';
import { isTitle, whyNoBowler } from '../phrases.ts';
import { PAIRINGS, type Roles } from '../plan.ts';
import type { ProblemCode, Score, SkipReason } from '../types.ts';
import { YES } from '../vocabulary.ts';
import { isLost, saysPostponed, scoresIn } from './scores.ts';
import type { RowStep } from './step.ts';

const MOST_GAMES = 1000;

interface Fault {
  readonly code: ProblemCode;
  readonly message: string;
}

/** One bowler's row, before it is known whom they played. */
export interface Attendance {
  readonly kind: 'attendance';
  readonly line: number;
  /** `undefined` where the table does not say. */
  readonly week: string | undefined;
  readonly team: string;
  /** The cell that says whom they played, and what kind it is. */
  readonly pairing: (typeof PAIRINGS)[number] | undefined;
  readonly paired: string;
  readonly bowler: string;
  readonly games: readonly Score[];
  readonly isPostponed: boolean;
  /** Where a row holds one game: its number, or `NaN` if the rows are the games in order. */
  readonly game: number | undefined;
  readonly average: number | undefined;
  readonly handicap: number | undefined;
  /** What is left of a series' handicap, once each game has its share. */
  readonly oddPins: number;
  readonly faults: readonly Fault[];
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
function weeksAcross({ plan, panel: { format } }: RowStep): string[] | undefined {
  const series = format.layout === 'totals' ? format.series : [];
  const labels = series.map(({ games }) => labelOf(cellAt(plan.headings, games[0])));
  return labels.every((label) => means(label, 'period'))
    ? labels.map(({ counts }) => String(counts[0]))
    : undefined;
}

/** Follows one panel down its table. What is given once, as in a merged cell, carries down. */
export class AttendanceReader {
  private readonly roles: Roles;
  private readonly pairing: Attendance['pairing'];
  private week = '';
  private team = '';
  private paired = '';
  /** A match's cell may be merged over two teams' rows. After a row that has its own, a blank is a bye. */
  private wasBlank = false;
  private sharers = 0;

  constructor(roles: Roles) {
    this.roles = roles;
    this.pairing = PAIRINGS.find((role) => role in roles);
  }

  /** One for each series in the row, and none if it is no bowler's. */
  of(step: RowStep): Attendance[] {
    const { row, panel, owner, readings } = step;
    const skip = readings.find((reading) => reading.kind === 'skipped')?.reason;
    if (this.isScheduled(step, skip)) {
      this.carry(row.cells, '', false);
      return this.attendancesOf(step, '').map((one) => ({ ...one, faults: [] }));
    }
    if (skip === 'filtered') this.carry(row.cells, owner.name, false);
    const isAside =
      skip === 'name alone' || skip === 'title' || (skip === 'absent' && owner.name === null);
    if (skip && !isAside && skip !== 'absent' && skip !== 'no games') return [];
    const alone =
      isAside && this.roles.team !== undefined ? cellAt(row.cells, panel.names.columns.at(0)) : '';
    const name = alone && !isTitle(alone) ? alone : owner.name;
    // A title names a team only in the teams' column, and a week only in the weeks'.
    if (!isAside || row.cells.filter(Boolean).length === 1) this.carry(row.cells, name, isAside);
    const isListed = isAside
      ? name !== null
      : skip !== 'no games' ||
        owner.isWritten ||
        panel.names.from === 'heading' ||
        this.roles.game !== undefined;
    if (!isListed || (readings.length === 0 && panel.format.layout === 'ball-rows')) return [];
    if (readings.length === 0 && !owner.isWritten) return [];
    return this.attendancesOf(step, name ?? '');
  }

  /** Whether a row only says where a team is to bowl, or that its match is postponed. */
  private isScheduled(step: RowStep, skip: SkipReason | undefined): boolean {
    const { roles, pairing } = this;
    const has = (column: number | undefined): boolean => cellAt(step.row.cells, column) !== '';
    if (step.owner.isWritten || step.panel.names.from !== 'columns') return false;
    const isEmpty = skip === 'no games' || (skip === 'absent' && saysPostponed(step));
    return isEmpty && has(roles.team) && has(pairing && roles[pairing]);
  }

  private carry(cells: readonly string[], name: string | null, isAside: boolean): void {
    const { roles, pairing } = this;
    const week = cellAt(cells, roles.week) || this.week;
    const written = roles.team === undefined ? (name ?? '') : cellAt(cells, roles.team);
    const team =
      written === '' || (isAside && isTitle(written) && !means(labelOf(written), 'team'))
        ? this.team
        : written;
    const paired = cellAt(cells, pairing && roles[pairing]);
    const isPair = pairing === 'match' || (pairing === 'lane' && /\d\D+\d/.test(this.paired));
    if (paired !== '' || week !== this.week) {
      this.paired = paired;
      this.sharers = 1;
    } else if (team !== this.team && !(isPair && this.wasBlank && this.sharers++ === 1))
      this.paired = '';
    this.wasBlank = paired === '' || roles.team === undefined;
    this.week = week;
    this.team = team;
  }

  private attendancesOf(step: RowStep, name: string): Attendance[] {
    const { roles, pairing, team, paired } = this;
    const { cells, line } = step.row;
    const faults: Fault[] = [];
    for (const one of step.readings)
      if (one.kind === 'problem') faults.push({ code: one.code, message: one.message });
    const flag = cellAt(cells, roles.blind);
    const isAbsent =
      step.owner.skipReason === 'absent' ||
      (flag !== '' && (YES.test(flag) || whyNoBowler(flag) === 'absent'));
    const bare = isAbsent ? name.replace(/(?<=.)\s*\([^()]*\)$/, '') : name;
    // So marked, a placeholder is nobody, and may fill several places as `Vacant` does.
    const bowler = step.owner.isPlaceholder ? `${bare} (blind)` : bare;
    const average = this.numberIn(step, 'average', faults);
    const all = scoresIn(step, isAbsent);
    const shares = step.panel.hasSeriesHandicap
      ? all.flat().filter(Boolean).length || all[0].length
      : 1;
    const handicap = this.numberIn(step, 'handicap', faults, shares);
    const weeks = all.length > 1 && roles.week === undefined ? weeksAcross(step) : undefined;
    const isShared = shares > 1 && handicap !== undefined && !weeks;
    const oddPins = isShared ? Math.floor(numberOf(cellAt(cells, roles.handicap)) % shares) : 0;
    return (weeks || all.length === 1 ? all : [all.flat()]).map((games, at) => {
      const game = games.length === 1 ? (this.numberIn(step, 'game', faults) ?? NaN) : undefined;
      const week = roles.week === undefined ? weeks?.[at] : this.week;
      return {
        kind: 'attendance',
        line,
        week,
        team,
        pairing,
        paired,
        bowler,
        games,
        isPostponed: games.includes(null) && saysPostponed(step, weeks && at),
        game,
        average,
        handicap,
        oddPins,
        faults: at === 0 ? faults : [],
      };
    });
  }

  private numberIn(
    step: RowStep,
    kind: keyof typeof NUMBERS,
    faults: Fault[],
    shares = 1,
  ): number | undefined {
    const cell = cellAt(step.row.cells, this.roles[kind]);
    const whole = kind === 'game' ? labelOf(cell).counts[0] : numberOf(cell);
    const value = shares > 1 ? Math.floor(whole / shares) : whole;
    if (NUMBERS[kind].fits(value)) return value;
    // A newcomer's average is a division by zero, and so is the handicap that comes of it.
    const isNone = isBlank(cell) || isDash(cell) || (kind !== 'game' && isError(cell));
    if (!isNone && !isLost(step))
      faults.push({ code: 'invalid-row', message: `${show(cell)} is not ${NUMBERS[kind].what}.` });
    return undefined;
  }
}
