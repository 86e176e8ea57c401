import { isIterable, isRecord, rankBy } from '@lab/validate';
import { fail, reject } from '../rules/errors.ts';
import { addGame, noStats, type Stats, type Tally } from '../rules/stats.ts';
import { memo } from './maps.ts';
import type { Reading } from './types.ts';

/** One person's record over some readings. */
export interface Bowler {
  /** As first spelled, or `null` for all the games that have no name. */
  readonly name: string | null;
  /** By exact average. Ties share a rank: 1, 2, 2, 4. */
  readonly rank: number;
  /** The most pins in one row of two or more games, or `null` if there is no such row. */
  readonly highSeries: number | null;
  readonly stats: Stats;
}

interface Draft extends Bowler {
  highSeries: number | null;
  readonly stats: Tally;
}

const MOST_BOWLERS = 500_000;

/**
 * A name without its letter case, spacing, Unicode form or last full stop. Names with one key are one bowler's.
 * @throws `invalid-options` unless it is text.
 */
export function nameKey(name: string): string {
  if (typeof name !== 'string') reject('A name', name, 'text');
  const visible = name
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cf}\p{Cc}]/gu, '');
  // Through upper case, so that ß meets SS.
  return visible
    .toUpperCase()
    .toLowerCase()
    .trim()
    .replace(/(?<=\p{L})\.$/u, '');
}

/** Positive if `a` has the lower average. Multiplying keeps it exact. */
function byAverage({ stats: a }: Bowler, { stats: b }: Bowler): number {
  return b.pinfall * a.games - a.pinfall * b.games;
}

/**
 * Each bowler's record, best average first. Names that differ only in letter case, spacing or
 * Unicode form are one bowler's. No game is kept, so the readings may be many.
 * @throws `invalid-options` for what is no reading, or past 500,000 bowlers.
 */
export function bowlersOf(readings: Iterable<Reading>): Bowler[] {
  const bowlers = new Map<string | null, Draft>();
  const find = (name: string | null): Draft => {
    const key = name === null ? null : nameKey(name);
    let bowler = bowlers.get(key);
    if (bowler) return bowler;
    if (bowlers.size === MOST_BOWLERS)
      fail('invalid-options', 'There are more bowlers than the limit of 500,000.');
    bowlers.set(key, (bowler = { name, rank: 0, highSeries: null, stats: noStats() }));
    return bowler;
  };
  const findNamed = memo(find);

  let seriesLength = Infinity;
  let series: { bowler: Draft; line: number; games: number; pins: number } | undefined;
  if (!isIterable(readings)) reject('readings', readings, 'what readSheet gives');
  for (const reading of readings) {
    if (!isRecord(reading)) reject('A reading', reading, 'one that readSheet gives');
    if (reading.kind === 'table')
      [seriesLength, series] = [reading.seriesLength ?? Infinity, undefined];
    if (reading.kind !== 'game') continue;
    const { name, line, total, game } = reading;
    const bowler = name === null ? find(name) : findNamed(name);
    addGame(bowler.stats, total, game);
    if (series?.line !== line || series.bowler !== bowler || series.games === seriesLength) {
      series = { bowler, line, games: 0, pins: 0 };
    }
    series.pins += total;
    if (++series.games > 1) bowler.highSeries = Math.max(bowler.highSeries ?? 0, series.pins);
  }
  return rankBy(bowlers.values(), byAverage).map(({ item, rank }) => ({ ...item, rank }));
}
