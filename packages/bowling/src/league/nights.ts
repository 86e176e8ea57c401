// Sorts series into weeks, and each week's into its teams' sides.
import { obtain } from '../sheets/maps.ts';
import type { Postponement, Series } from './types.ts';

/** One team's series against one opponent, in the order of its lineup. */
export type Roster = readonly Series[];

/** A week's rosters, by team and then by opponent. */
export type Night = Map<string, Map<string | null, Series[]>>;

const byTeam = (a: Series, b: Series): number => (a.team < b.team ? -1 : 1);

export function nightsOf(all: readonly Series[]): Map<string, Night> {
  const nights = new Map<string, Night>();
  for (const series of all) {
    const night = obtain(nights, series.week, (): Night => new Map());
    const rosters = obtain(night, series.team, () => new Map<string | null, Series[]>());
    obtain(rosters, series.opponent, () => []).push(series);
  }
  return nights;
}

/** A blind score is no sign of bowling, since a vacancy's can be filled in for the whole season. */
export function hasBowled({ games }: Pick<Series, 'games'>): boolean {
  return games.some((score) => typeof score === 'number');
}

export function isBowled(night: Night): boolean {
  return rostersOf(night).some((roster) => roster.some(hasBowled));
}

export function rostersOf(night: Night): Roster[] {
  const all: Roster[] = [];
  for (const rosters of night.values()) for (const roster of rosters.values()) all.push(roster);
  return all;
}

/** For each game of a roster, how many of its bowlers have a score, blind or not. */
export function scoresByGame(roster: Roster): number[] {
  const counts: number[] = [];
  for (const { games } of roster)
    for (let game = 0; game < games.length; game++)
      counts[game] = (counts[game] ?? 0) + Number(games[game] !== null);
  return counts;
}

/** The commonest number of scores that a team has in a game; of two as common, the larger. */
export function usualLineup(nights: Iterable<Night>): number {
  const times = new Map([[1, 0]]);
  for (const night of nights)
    for (const roster of rostersOf(night))
      for (const count of scoresByGame(roster))
        if (count > 0) times.set(count, (times.get(count) ?? 0) + 1);
  return [...times].sort(([a, aTimes], [b, bTimes]) => bTimes - aTimes || b - a)[0][0];
}

/** A night's matches: two rosters that name each other, or one alone. */
export function matchesOf(night: Night): Roster[][] {
  const done = new Set<Roster>();
  const matches: Roster[][] = [];
  for (const roster of rostersOf(night)) {
    if (done.has(roster)) continue;
    const { team, opponent } = roster[0];
    const rival =
      opponent === null || opponent === team ? undefined : night.get(opponent)?.get(team);
    if (rival) done.add(rival);
    matches.push(rival ? [roster, rival] : [roster]);
  }
  return matches;
}

export function isPostponed(match: readonly Roster[]): boolean {
  return match.some((roster) => roster.some(({ postponed }) => postponed));
}

/** In the order of the teams' names, so that the order of rows is nothing. */
export function postponedIn(night: Night): Postponement[] {
  if (!isPostponed(rostersOf(night))) return [];
  return matchesOf(night)
    .filter(isPostponed)
    .map((match) => match.map(([first]) => first).sort(byTeam)[0])
    .sort(byTeam)
    .map(({ week, team, opponent }) => ({ week, team, opponent }));
}
