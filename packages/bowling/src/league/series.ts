// Gathers the rows of a league into series.
import { show } from '@lab/validate';
import { obtain } from '../sheets/maps.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { Score } from '../sheets/types.ts';
import type { LeagueRow } from './rows.ts';
import type { Place, Series } from './types.ts';

/** A column is each row's own mean if this share of the series bear it out. */
const MOSTLY_MEANS = 0.75;
const MOST_VACANT = 100;

interface Draft extends Series {
  readonly games: Score[];
  entering?: number | undefined;
  handicap?: number | undefined;
  oddPins?: number | undefined;
  postponed?: boolean | undefined;
}

/** Puts a row's games into a series, unless it has one of them already. */
function fits(series: Draft, { games, game }: LeagueRow): boolean {
  const first = game === undefined ? 0 : Number.isNaN(game) ? series.games.length : game - 1;
  if (games.some((score, at) => score !== null && (series.games[first + at] ?? null) !== null))
    return false;
  while (series.games.length < first + games.length) series.games.push(null);
  games.forEach((score, at) => (series.games[first + at] ??= score));
  return true;
}

/** Series in the order of their rows, and where each begins. */
export class SeriesList {
  readonly series: Draft[] = [];
  readonly places: Place[] = [];
  /** Where in `series` each team's names are, this week. */
  private readonly byTeam = new Map<string, Map<string, readonly number[]>>();

  /** A game that is given twice is a fault of its row. */
  addWeek(rows: readonly LeagueRow[], opponents: ReadonlyMap<LeagueRow, string>): void {
    this.byTeam.clear();
    const first = this.series.length;
    for (const row of rows) {
      const series =
        row.bowler === '' ? undefined : this.seriesFor(row, opponents.get(row) ?? null);
      if (!series) continue;
      // Sheets write 0 for a bowler who has no average yet.
      if (row.average) series.entering ??= row.average;
      series.handicap ??= row.handicap;
      if (row.oddPins > 0) series.oddPins ??= row.oddPins;
    }
    this.addUnnamed(rows, opponents, first);
    // One row, even with no bowler, speaks for its whole match.
    const postponed = new Set<string>();
    for (const row of rows.filter(({ isPostponed }) => isPostponed)) {
      const opponent = opponents.get(row) ?? null;
      postponed.add(`${row.team}\n${opponent}`).add(`${opponent}\n${row.team}`);
    }
    for (const series of postponed.size > 0 ? this.series.slice(first) : [])
      if (postponed.has(`${series.team}\n${series.opponent}`)) series.postponed = true;
  }

  /** A team of a schedule is in its match before anyone is named, and forfeits it as any other does. */
  private addUnnamed(
    rows: readonly LeagueRow[],
    opponents: ReadonlyMap<LeagueRow, string>,
    first: number,
  ): void {
    const unnamed = rows.filter(({ bowler, faults }) => bowler === '' && faults.length === 0);
    const named = unnamed.length > 0 ? this.series.slice(first) : [];
    const sides = new Set(named.map(({ team, opponent }) => `${team}\n${opponent}`));
    for (const row of unnamed) {
      const opponent = opponents.get(row) ?? null;
      if (!sides.has(`${row.team}\n${opponent}`)) this.seriesFor(row, opponent);
      sides.add(`${row.team}\n${opponent}`);
    }
  }

  private seriesFor(row: LeagueRow, opponent: string | null): Draft | undefined {
    const { week, team, bowler, place } = row;
    const names = obtain(this.byTeam, team, () => new Map<string, readonly number[]>());
    const earlier = names.get(bowler) ?? [];
    const own = earlier.filter((at) => this.series[at].opponent === opponent);
    const open = own.find((at) => fits(this.series[at], row));
    if (open !== undefined) return this.series[open];
    // A team may well have two rows of `Vacant`.
    if (own.length > (own.length > 0 && whyNoBowler(bowler) === 'absent' ? MOST_VACANT : 0)) {
      const message = `${show(bowler)} already has this game in week ${show(week)}, on line ${this.places[own[0]].line}. This row was left out.`;
      row.faults.push({ code: 'invalid-row', message });
      return undefined;
    }
    // Most rows are a whole series, and a list that is filled by steps takes several times the memory.
    const isWhole = row.game === undefined;
    const series: Draft = { week, team, opponent, bowler, games: isWhole ? row.games.slice() : [] };
    if (!isWhole) fits(series, row);
    names.set(bowler, [...earlier, this.series.length]);
    this.series.push(series);
    this.places.push(place);
    return series;
  }
}

/** Whether the averages are just each series' own mean, and so no entering averages. */
export function areOwnMeans(all: readonly Series[]): boolean {
  let [tested, means] = [0, 0];
  for (const { games, entering } of all) {
    if (entering === undefined) continue;
    let [pins, bowled] = [0, 0];
    for (const score of games)
      if (typeof score === 'number') {
        pins += score;
        bowled++;
      }
    if (bowled === 0) continue;
    tested++;
    if (Math.abs(entering - pins / bowled) < 1) means++;
  }
  return tested > 0 && means >= MOSTLY_MEANS * tested;
}
