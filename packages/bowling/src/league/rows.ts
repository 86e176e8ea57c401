// Sorts the bowlers' rows of some sheets into weeks, under one spelling of each name.
import { fail } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { isError } from '../sheets/cells.ts';
import { memo, obtain } from '../sheets/maps.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { Attendance } from '../sheets/read/attendance.ts';
import type { LeagueProblem, Place } from './types.ts';
import { tidyWeek } from './week-label.ts';

/** Every row is held until the last is read, since any may belong to the first week. */
const MOST_ROWS = 250_000;

/** An attendance in its week. Making matches and series of it may find more faults. */
export interface LeagueRow extends Omit<Attendance, 'week' | 'faults'> {
  readonly place: Place;
  week: string;
  readonly faults: Pick<LeagueProblem, 'code' | 'message' | 'teams'>[];
}

/** Gives the first spelling of each name, however its letter case and spacing vary. */
function speller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return memo((name) => obtain(spellings, nameKey(name), () => name));
}

const isLacking = (cell: string): boolean => cell === '' || isError(cell);

function lackingIn(week: string, { team, bowler }: Attendance): string | undefined {
  if (isLacking(week)) return 'week';
  if (isLacking(team)) return 'team';
  return isLacking(bowler) ? 'bowler' : undefined;
}

export class RowsByWeek {
  readonly weeks = new Map<string, LeagueRow[]>();
  readonly teamNamed = speller();
  private readonly bowlerNamed = speller();
  private readonly weekSpelled = speller();
  private readonly weekNamed = memo((week) => this.weekSpelled(tidyWeek(week)));
  count = 0;

  /** The rows of a week that is written in several ways, all under the first. */
  joined(names: readonly string[]): LeagueRow[] {
    if (names.length === 1) return this.weeks.get(names[0]) ?? [];
    const rows = names.flatMap((name) => this.weeks.get(name) ?? []);
    for (const row of rows) row.week = names[0];
    return rows;
  }

  /** @returns The row's problems, if it can belong to no team's week. */
  add(row: Attendance, place: Place, week: string): LeagueProblem[] {
    if (++this.count > MOST_ROWS)
      fail('invalid-options', 'There are more rows than the limit of 250,000 for a league.');
    const faults: LeagueRow['faults'] = [...row.faults];
    const hasScores = row.games.some((score) => score !== null);
    // `Vacant` with no score is just an empty place.
    const isEmpty = faults.length === 0 && !row.isPostponed;
    if (!hasScores && isEmpty && whyNoBowler(row.bowler) === 'absent') return [];
    const lacking = lackingIn(week, row);
    if (lacking && hasScores)
      faults.push({
        code: 'invalid-row',
        message: `The row has no ${row.bowler === '' ? 'bowler' : lacking}, so it was left out.`,
      });
    // A schedule's row has no bowler yet, but tells of a match.
    if (lacking && (lacking !== 'bowler' || (isEmpty && !hasScores && row.paired === '')))
      return faults.map((fault) => ({ ...place, ...fault }));
    // The row is completed in place, since a season has too many to copy each.
    const own = Object.assign(row, {
      week: this.weekNamed(week),
      team: this.teamNamed(row.team),
      bowler: lacking ? '' : this.bowlerNamed(row.bowler),
      place,
      faults,
    });
    obtain(this.weeks, own.week, () => []).push(own);
    return [];
  }
}
