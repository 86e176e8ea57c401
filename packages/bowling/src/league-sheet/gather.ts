// Gathers the rows of a league into series.
import { show } from '@lab/validate';
import { obtain } from '../league/schedule.ts';
import type { Score, Series } from '../league/types.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { Turnout } from './turnouts.ts';
import type { Place } from './types.ts';

/** A column is each row's own mean if this share of the series bear it out. */
const MOSTLY_MEANS = 0.75;

export interface Draft extends Series {
  readonly games: Score[];
  readonly place: Place;
  entering: number | undefined;
  handicap: number | undefined;
}

/** Puts a row's games into a series, unless it has one of them already. */
function fits(series: Draft, { games, game }: Turnout): boolean {
  const first = game === undefined ? 0 : Number.isNaN(game) ? series.games.length : game - 1;
  if (games.some((score, at) => score !== null && (series.games[first + at] ?? null) !== null))
    return false;
  while (series.games.length < first + games.length) series.games.push(null);
  games.forEach((score, at) => (series.games[first + at] ??= score));
  return true;
}

/** One week's series, in the order of their rows. A game that is given twice is a fault of its row. */
export function seriesOf(
  rows: readonly Turnout[],
  opponents: ReadonlyMap<Turnout, string>,
): Draft[] {
  const all: Draft[] = [];
  const byBowler = new Map<string, Draft[]>();
  for (const row of rows) {
    const { week, team, bowler, place } = row;
    const opponent = opponents.get(row) ?? null;
    const known = obtain(byBowler, `${bowler}\n${team}\n${opponent}`, () => []);
    let series = known.find((one) => fits(one, row));
    // A team may well have two rows of `Vacant`.
    if (!series && known.length > 0 && (whyNoBowler(bowler) !== 'absent' || known.length > 100)) {
      const message = `${show(bowler)} already has this game in week ${show(week)}, on line ${known[0].place.line}. This row was left out.`;
      row.faults.push({ code: 'invalid-row', message });
      continue;
    }
    if (!series) {
      series = {
        week,
        team,
        opponent,
        bowler,
        games: [],
        entering: undefined,
        handicap: undefined,
        place,
      };
      fits(series, row);
      known.push(series);
      all.push(series);
    }
    // Sheets write 0 for a bowler who has no average yet.
    if (row.average) series.entering ??= row.average;
    series.handicap ??= row.handicap;
  }
  return all;
}

/** Whether the averages are just each series' own mean, and so no entering averages. */
export function areOwnMeans(all: readonly Series[]): boolean {
  let [tested, means] = [0, 0];
  for (const { games, entering } of all) {
    const bowled = entering === undefined ? [] : games.filter((score) => typeof score === 'number');
    if (entering === undefined || bowled.length === 0) continue;
    tested++;
    if (Math.abs(entering - bowled.reduce((sum, pins) => sum + pins) / bowled.length) < 1) means++;
  }
  return tested > 0 && means >= MOSTLY_MEANS * tested;
}
