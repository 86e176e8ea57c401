// What may be right, but is more often a typo. Each doubt is a notice that says what was done.
import { show } from '@lab/validate';
import { obtain } from '../league/schedule.ts';
import type { Series } from '../league/types.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { ordered } from './weeks.ts';

const MOST_TOLD = 5;

/** A notice for each team that occurs in one week only, and is a letter away from another. */
export function nearNames(weeksOf: ReadonlyMap<string, number>): string[] {
  const alike = new Map<string, string[]>();
  const variantsOf = (team: string): string[] => {
    // `Team A` and `Team B` are meant to differ, and so are `Owls 1` and `Owls 2`.
    const [, stem, ending] = /^(.*?)( \S|\d*)$/su.exec(nameKey(team).slice(0, 100)) ?? ['', '', ''];
    const cut = Array.from(stem, (_, at) => stem.slice(0, at) + stem.slice(at + 1));
    return stem.length < 3 ? [] : [stem, ...cut].map((variant) => `${variant}|${ending}`);
  };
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
    return [
      `${show(team)} occurs in one week only, and is a letter away from ${show(other)}. They were ranked as two teams.`,
    ];
  });
}

/** One team may have a bye. Two that have one on the same night most likely played each other. */
export function doubleByes(aloneByWeek: ReadonlyMap<string, readonly string[]>): string[] {
  const odd = [...aloneByWeek].filter(([, teams]) => teams.length > 1);
  return odd.slice(0, MOST_TOLD).map(([week, teams]) => {
    const names = teams.slice(0, MOST_TOLD).map(show).join(', ');
    return `In week ${show(week)}, no other team shares a match or a pair of lanes with ${names}, so each had a bye. If not, mend their cells.`;
  });
}

/** A week that only one team bowled in, where every other week has more. */
export function lonelyWeek(teamsByWeek: ReadonlyMap<string, number>): string[] {
  const lonely = [...teamsByWeek].filter(([, teams]) => teams === 1);
  if (lonely.length !== 1 || teamsByWeek.size === 1) return [];
  return [`Only one team bowled in week ${show(lonely[0][0])}. If that is a typo, mend it.`];
}

/** A shell puts `week10.csv` before `week2.csv`. */
export function sheetsOutOfOrder(weeks: readonly string[]): string[] {
  const sorted = ordered(weeks).weeks;
  const at = weeks.findIndex((week, place) => week !== sorted[place]);
  if (at < 0) return [];
  return [
    `The weeks were taken in the order given, with ${show(weeks[at])} before ${show(sorted[at])}. If that is wrong, give them in order.`,
  ];
}

/** For a league that uses its sheet's handicaps, where a blank is none. */
export function droppedHandicaps(all: readonly Series[]): string[] {
  const hadOne = new Set<string>();
  const dropped = all.filter(({ bowler, games, handicap }) => {
    if (handicap) hadOne.add(bowler);
    return handicap === undefined && hadOne.has(bowler) && games.some((game) => game !== null);
  });
  return dropped
    .slice(0, MOST_TOLD)
    .map(
      ({ bowler, week }) =>
        `${show(bowler)} had a handicap, but has none in week ${show(week)}, and was given none.`,
    );
}
