// What may be right, but is more often a typo. Each doubt is a notice that says what was done.
import { show } from '@lab/validate';
import { groupedBy, obtain } from '../sheets/maps.ts';
import type { LeagueNotice, Place, Series } from './types.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { hasBowled, type Night } from './nights.ts';

const MOST_TOLD = 5;

/** For each week, the teams that bowled, and those of them that were alone in a match. */
type Weeks = readonly { week: string; teams: readonly string[]; alone: readonly string[] }[];

/** A name, whole and without each letter in turn. Names that are a letter apart share one of these. */
function variantsOf(name: string): string[] {
  // `Team A` and `Team B` are meant to differ, and so are `Owls 1` and `Owls 2`.
  const [, stem, ending] = /^(.*?)( \S|\d*)$/su.exec(nameKey(name).slice(0, 100)) ?? ['', '', ''];
  const cut = Array.from(stem, (_, at) => stem.slice(0, at) + stem.slice(at + 1));
  return stem.length < 3 ? [] : [stem, ...cut].map((variant) => `${variant}|${ending}`);
}

/** Whether one letter is added, dropped, changed, or swapped with the next: not so in `Ann` and `Dan`. */
function isLetterAway(one: string, other: string): boolean {
  const [a, b] = [nameKey(one), nameKey(other)];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agree = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2);
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || isSwap;
}

/** A notice for each name of one week that is a letter away from a team-mate who missed that week. */
export function nearBowlers(
  oneTimers: readonly Pick<Series, 'week' | 'team' | 'bowler'>[],
  nights: ReadonlyMap<string, Night>,
): LeagueNotice[] {
  const messages = groupedBy(oneTimers, ({ team }) => team).flatMap((names) => {
    const weeksOf = new Map<string, Set<string>>();
    for (const [week, night] of nights)
      for (const series of [...(night.get(names[0].team)?.values() ?? [])].flat()) {
        const weeks = obtain(weeksOf, series.bowler, () => new Set());
        if (hasBowled(series)) weeks.add(week);
      }
    const alike = new Map<string, string[]>();
    for (const mate of [...weeksOf.keys()].sort())
      for (const variant of variantsOf(mate)) obtain(alike, variant, () => []).push(mate);
    const told = new Set<string>();
    return names
      .sort((a, b) => (a.bowler < b.bowler ? -1 : 1))
      .flatMap(({ week, team, bowler }) => {
        const mate = variantsOf(bowler)
          .flatMap((variant) => alike.get(variant) ?? [])
          .find(
            (name) =>
              !weeksOf.get(name)?.has(week) && !told.has(name) && isLetterAway(name, bowler),
          );
        if (mate === undefined) return [];
        told.add(bowler);
        return `${show(bowler)} bowled for ${show(team)} in week ${show(week)} only, and is a letter away from ${show(mate)}, who did not. If they are one bowler, mend the name or add it to the aliases.`;
      });
  });
  return messages.sort().map((message) => ({ code: 'similar-bowlers', message }));
}

/** A notice for each team that occurs in one week only, and is a letter away from another. */
export function nearNames(all: Weeks): LeagueNotice[] {
  const weeksOf = new Map<string, number>();
  for (const team of all.flatMap(({ teams }) => teams))
    weeksOf.set(team, (weeksOf.get(team) ?? 0) + 1);
  const alike = new Map<string, string[]>();
  for (const team of weeksOf.keys())
    for (const variant of variantsOf(team)) obtain(alike, variant, () => []).push(team);
  const told = new Set<string>();
  return [...weeksOf].flatMap(([team, weeks]) => {
    const other =
      weeks === 1
        ? variantsOf(team)
            .flatMap((variant) => alike.get(variant) ?? [])
            .find((name) => name !== team && !told.has(name))
        : undefined;
    if (other === undefined) return [];
    told.add(team);
    const message = `${show(team)} occurs in one week only, and is a letter away from ${show(other)}. They were ranked as two teams.`;
    return [{ code: 'similar-teams', message }];
  });
}

/** One team may have a bye. Two that have one on the same night most likely played each other. */
export function doubleByes(weeks: Weeks): LeagueNotice[] {
  const odd = weeks.filter(({ alone }) => alone.length > 1);
  return odd.slice(0, MOST_TOLD).map(({ week, alone }) => {
    const names = alone.slice(0, MOST_TOLD).map(show).join(', ');
    const message = `In week ${show(week)}, no other team shares a match or a pair of lanes with ${names}, so each had a bye. If not, mend their cells.`;
    return { code: 'double-bye', message };
  });
}

/** A week that only one team bowled in, where every other week has more. */
export function lonelyWeek(weeks: Weeks): LeagueNotice[] {
  const lonely = weeks.filter(({ teams }) => teams.length === 1);
  if (lonely.length !== 1 || weeks.length === 1) return [];
  const message = `Only one team bowled in week ${show(lonely[0].week)}. If that is a typo, mend it.`;
  return [{ code: 'lonely-week', message }];
}

export function notYetBowled({ file }: Place): LeagueNotice {
  const message = `${show(file)} lists bowlers but no scores, and was taken for a week still to come.`;
  return { code: 'not-yet-bowled', message };
}

/** For a league that uses its sheet's handicaps, where a blank is none. */
export function droppedHandicaps(all: readonly Series[]): LeagueNotice[] {
  const hadOne = new Set<string>();
  const dropped = all.filter(({ bowler, games, handicap }) => {
    if (handicap) hadOne.add(bowler);
    return handicap === undefined && hadOne.has(bowler) && games.some((game) => game !== null);
  });
  return dropped.slice(0, MOST_TOLD).map(({ bowler, week }) => ({
    code: 'missing-handicap',
    message: `${show(bowler)} had a handicap, but has none in week ${show(week)}, and was given none.`,
  }));
}
