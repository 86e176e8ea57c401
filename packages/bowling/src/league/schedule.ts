// Sorts series into weeks, and each week's into its teams' sides.
import type { Series } from './types.ts';

/** One team's series against one opponent, in the order of its lineup. */
export type Entry = readonly Series[];

/** A week's entries, by team and then by opponent. */
export type Night = Map<string, Map<string | null, Series[]>>;

/** The value under `key`, which is made if there is none. */
export function obtain<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function nightsOf(all: readonly Series[]): Map<string, Night> {
  const nights = new Map<string, Night>();
  for (const series of all) {
    const night = obtain(nights, series.week, (): Night => new Map());
    const entries = obtain(night, series.team, () => new Map<string | null, Series[]>());
    obtain(entries, series.opponent, () => []).push(series);
  }
  return nights;
}

export function entriesOf(night: Night): Entry[] {
  return [...night.values()].flatMap((entries) => [...entries.values()]);
}

/** For each game of an entry, how many of its bowlers have a score, blind or not. */
export function scoresByGame(entry: Entry): number[] {
  const counts: number[] = [];
  for (const { games } of entry)
    for (let game = 0; game < games.length; game++)
      counts[game] = (counts[game] ?? 0) + Number(games[game] !== null);
  return counts;
}

/** The commonest number of scores that a team has in a game; of two as common, the larger. */
export function usualLineup(nights: Iterable<Night>): number {
  const times = new Map([[1, 0]]);
  for (const night of nights)
    for (const count of entriesOf(night).flatMap(scoresByGame))
      if (count > 0) times.set(count, (times.get(count) ?? 0) + 1);
  return [...times].sort(([a, aTimes], [b, bTimes]) => bTimes - aTimes || b - a)[0][0];
}
