import { fail } from '../rules/errors.ts';
import { weeklyReport } from './weekly-report.ts';
import { weekLabel } from './week-label.ts';
import type { Member, WeeklySheet } from './types.ts';

/** Where one team bowls in a position round. */
export interface Position {
  /** Empty where the weeks so far do not tell what the next is called. */
  readonly week: string;
  /** `null` for a bye. */
  readonly lane: number | null;
  readonly team: string;
  /** With next week's handicaps. */
  readonly bowlers: readonly Pick<Member, 'name' | 'handicap'>[];
}

/** `Week 10` after `Week 9`, and seven days after a date that can be read in one way alone. */
function weekAfter(week: string): string {
  const { days, numbers } = weekLabel(week);
  if (days.length === 0 && numbers.length === 1)
    return week.replace(/\d+/, (count) => String(Number(count) + 1));
  if (days.length !== 1 || numbers.length > 0) return '';
  const [{ year, month, day }] = days;
  if (year === undefined) return '';
  // eslint-disable-next-line no-restricted-globals -- This is the calendar, and reads no clock.
  return new Date(Date.UTC(year, month - 1, day + 7)).toISOString().slice(0, 10);
}

/**
 * Next week's matches by the standings: first against second on lanes 1 and 2, third against fourth
 * on 3 and 4. Of an odd number of teams, the last has a bye.
 * @throws `invalid-options` for what is no season, or one in which fewer than two teams have bowled.
 */
export function positionRound(season: Omit<WeeklySheet, 'problems'>): Position[] {
  const report = weeklyReport(season);
  if (!report || report.rosters.length < 2)
    return fail('invalid-options', 'A position round needs two teams that have bowled.');
  const week = report.next?.week ?? weekAfter(report.week);
  const lanes = report.rosters.length - (report.rosters.length % 2);
  return report.rosters.map(({ team, bowlers }, at) => ({
    week,
    lane: at < lanes ? at + 1 : null,
    team,
    bowlers: bowlers.map(({ name, handicap }) => ({ name, handicap })),
  }));
}
