import { isRecord, rankBy } from '@lab/validate';
import { readEach, readList, readWhole, reject } from './errors.ts';

/** The games between two entrants. `wins` and `losses` are those of `a`. */
export interface Match<Entrant> {
  readonly a: Entrant;
  readonly b: Entrant;
  readonly wins: number;
  readonly losses: number;
}

/** One entrant's results over all its matches. */
export interface Standing<Entrant> {
  readonly entrant: Entrant;
  /** By `share`. Ties share a rank: 1, 2, 2, 4. */
  readonly rank: number;
  readonly wins: number;
  readonly games: number;
  /** Of its games won, from 0 to 1. With no games it is 0, or 1 for an entrant that has no rival. */
  readonly share: number;
  /** How far chance may have moved `share`: the longer side of Wilson's 95% interval. */
  readonly margin: number;
}

interface Tally {
  wins: number;
  games: number;
}

/** The standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

/** Unlike the textbook margin, Wilson's is never 0, even for an entrant that always wins. */
function marginOf({ wins, games }: Tally): number {
  if (games === 0) return 1;
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const spread = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return spread + Math.abs(centre - wins / games);
}

function emptyTallies(entrants: unknown): Map<unknown, Tally> {
  const tallies = new Map<unknown, Tally>();
  readEach('entrants', entrants, (entrant, index) => {
    if (typeof entrant !== 'string' && !Number.isFinite(entrant))
      reject(`entrants[${index}]`, entrant, 'a name or a number');
    if (tallies.has(entrant)) reject(`entrants[${index}]`, entrant, 'unlike those before it');
    tallies.set(entrant, { wins: 0, games: 0 });
  });
  return tallies;
}

function addMatch(tallies: ReadonlyMap<unknown, Tally>, name: string, match: unknown): void {
  if (!isRecord(match)) reject(name, match, '{ a, b, wins, losses }');
  const [a, b] = ['a', 'b'].map(
    (key) => tallies.get(match[key]) ?? reject(`${name}.${key}`, match[key], 'one of the entrants'),
  );
  if (a === b) reject(`${name}.b`, match.b, 'another entrant than a');
  const wins = readWhole(`${name}.wins`, match.wins, 0, Infinity);
  const losses = readWhole(`${name}.losses`, match.losses, 0, Infinity);
  a.wins += wins;
  b.wins += losses;
  a.games += wins + losses;
  b.games += wins + losses;
}

/**
 * A contest's table, best first. Tied entrants keep their order. To disqualify an entrant, leave out
 * both it and its matches.
 * @param entrants - A different name or number for each.
 * @throws `invalid-options`, also for a match with someone who is no entrant.
 */
export function standings<Entrant extends string | number>(
  entrants: readonly Entrant[],
  matches: readonly Match<Entrant>[],
): Standing<Entrant>[] {
  const tallies = emptyTallies(entrants);
  for (const [index, match] of readList('matches', matches).entries())
    addMatch(tallies, `matches[${index}]`, match);
  const unplayed = entrants.length === 1 ? 1 : 0;
  const records = Array.from(tallies.values(), (tally, index) => ({
    entrant: entrants[index],
    ...tally,
    share: tally.games === 0 ? unplayed : tally.wins / tally.games,
    margin: marginOf(tally),
  }));
  return rankBy(records, (a, b) => b.share - a.share).map(({ item, rank }) => ({ ...item, rank }));
}
