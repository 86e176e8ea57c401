import { isRecord } from '@lab/validate';
import { reject } from '../rules/errors.ts';
import { withAliases } from './aliases.ts';
import type { League, Member, WeeklySheet } from './types.ts';

/**
 * The games behind the average of one of a weekly sheet's bowlers, in the order of the weeks. Two
 * people with one name each have their own.
 * @throws `invalid-options` for what is no league, sheet or bowler.
 */
export function gamesOf(
  league: League,
  sheet: WeeklySheet,
  bowler: Pick<Member, 'name' | 'team'>,
): number[] {
  if (!isRecord(league) || !Array.isArray(league.series))
    reject('league', league, 'what readLeague gives');
  if (!isRecord(sheet) || !Array.isArray(sheet.bowlers))
    reject('sheet', sheet, 'what weeklySheet gives');
  if (!isRecord(bowler)) reject('bowler', bowler, '{ name, team }');
  const last = league.weeks.findIndex((week) => week === sheet.weeks.at(-1)?.week);
  const weeks = new Set(league.weeks.slice(0, last + 1));
  const isShared = sheet.bowlers.filter(({ name }) => name === bowler.name).length > 1;
  return withAliases(league.series, sheet.rules.aliases)
    .filter((series) => series.bowler === bowler.name && weeks.has(series.week))
    .filter(({ team }) => !isShared || team === bowler.team)
    .flatMap(({ games }) => games.filter((game) => typeof game === 'number'));
}
