// Gathers the rows of a league into series.
import { show } from '@lab/validate';
import type { Score, Series } from '../league/types.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { Turnout } from './turnouts.ts';
import type { Place } from './types.ts';

/** A column is each row's own mean if this share of the series bear it out. */
const MOSTLY_MEANS = 0.75;
const MOST_VACANT = 100;

export interface Draft extends Series {
  readonly games: Score[];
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

/** Series in the order of their rows, and where each begins. */
export class Gathering {
  readonly series: Draft[] = [];
  readonly places: Place[] = [];
  /** Where in `series` each name is, this week. */
  private readonly byName = new Map<string, readonly number[]>();

  /** A game that is given twice is a fault of its row. */
  addWeek(rows: readonly Turnout[], opponents: ReadonlyMap<Turnout, string>): void {
    this.byName.clear();
    for (const row of rows) {
      const series =
        row.bowler === '' ? undefined : this.seriesFor(row, opponents.get(row) ?? null);
      if (!series) continue;
      // Sheets write 0 for a bowler who has no average yet.
      if (row.average) series.entering ??= row.average;
      series.handicap ??= row.handicap;
    }
  }

  private seriesFor(row: Turnout, opponent: string | null): Draft | undefined {
    const { week, team, bowler, place } = row;
    const key = `${bowler}\n${team}`;
    const earlier = this.byName.get(key) ?? [];
    const own = earlier.filter((at) => this.series[at].opponent === opponent);
    const open = own.find((at) => fits(this.series[at], row));
    if (open !== undefined) return this.series[open];
    // A team may well have two rows of `Vacant`.
    if (own.length > (own.length > 0 && whyNoBowler(bowler) === 'absent' ? MOST_VACANT : 0)) {
      const message = `${show(bowler)} already has this game in week ${show(week)}, on line ${this.places[own[0]].line}. This row was left out.`;
      row.faults.push({ code: 'invalid-row', message });
      return undefined;
    }
    const games = row.game === undefined ? row.games.slice() : [];
    const series = {
      week,
      team,
      opponent,
      bowler,
      games,
      entering: undefined,
      handicap: undefined,
    };
    if (row.game !== undefined) fits(series, row);
    this.byName.set(key, earlier.concat(this.series.length));
    this.series.push(series);
    this.places.push(place);
    return series;
  }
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
