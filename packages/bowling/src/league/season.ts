import { rankBy, show } from '@lab/validate';
import { HighsKeeper } from './highs.ts';
import {
  pinsOf,
  placesIn,
  pointsFor,
  pointsOnOffer,
  totalOf,
  type Card,
  type Starter,
} from './match.ts';
import { Members } from './members.ts';
import { handicapFor, readRules, readSeries } from './rules.ts';
import {
  entriesOf,
  nightsOf,
  obtain,
  scoresByGame,
  usualLineup,
  type Entry,
  type Night,
} from './schedule.ts';
import type {
  FullRules,
  MatchProblem,
  Rules,
  Season,
  Series,
  Side,
  Standing,
  Week,
} from './types.ts';

type Tally = { -readonly [Key in Exclude<keyof Standing, 'rank'>]: Standing[Key] };

/** Tenths of a point do not add up exactly in binary. */
const tidy = (points: number): number => Math.round(points * 1e6) / 1e6;
const isBowled = (score: unknown): score is number => typeof score === 'number';

function ranked(tallies: Iterable<Tally>): Standing[] {
  const gap = (a: Tally, b: Tally): number => b.won - a.won || b.total - a.total;
  const byName = [...tallies].sort((a, b) => (a.name < b.name ? -1 : 1));
  return rankBy(byName, gap).map(({ item, rank }) => ({ rank, ...item }));
}

/** A season as it is played, week by week. No week looks at a later one. */
class Ledger {
  readonly members: Members;
  readonly teams = new Map<string, Tally>();
  readonly highs = { teams: new HighsKeeper(), bowlers: new HighsKeeper() };
  readonly problems: MatchProblem[] = [];
  private readonly rules: FullRules;

  constructor(rules: FullRules) {
    this.rules = rules;
    this.members = new Members(rules);
  }

  play(week: string, night: Night): Week {
    const entries = entriesOf(night);
    for (const entry of entries) for (const series of entry) this.members.enter(series);
    const sides: Side[] = [];
    const done = new Set<Entry>();
    for (const entry of entries) {
      if (done.has(entry)) continue;
      const { team, opponent } = entry[0];
      const rival =
        opponent === null || opponent === team ? undefined : night.get(opponent)?.get(team);
      if (rival) done.add(rival);
      sides.push(...this.playMatch(rival ? [entry, rival] : [entry], night));
    }
    this.members.closeWeek(week);
    return { week, sides };
  }

  private playMatch(entries: readonly Entry[], night: Night): Side[] {
    const counts = entries.map(scoresByGame);
    const length = Math.max(...counts.map((own) => own.length));
    const played: number[] = [];
    for (let game = 0; game < length; game++)
      if (counts.some((own) => own[game] > 0)) played.push(game);
    const lineups = entries.map((entry) => entry.map((series) => this.starterOf(series)));
    const cards = lineups.map((starters): Card | undefined =>
      starters.some(({ series }) => series.games.some(isBowled))
        ? played.map((game) => placesIn(game, starters, this.rules))
        : undefined,
    );
    const tallies = entries.map(([{ team }]) =>
      obtain(this.teams, team, () => ({ name: team, won: 0, lost: 0, pinfall: 0, total: 0 })),
    );
    if (played.length === 0) return [];
    const before = this.problems.length;
    entries.forEach((entry, at) => {
      this.check(entry[0], counts[at], entries.length > 1, night);
    });

    return lineups.map((starters, at) => {
      const card = cards[at] ?? played.map(() => []);
      const points = cards[at] ? tidy(pointsFor(card, cards[1 - at], this.rules)) : 0;
      const games = this.record(tallies[at], starters, card, points);
      const { team, opponent } = starters[0].series;
      const bowlers = starters.map(({ series, average, handicap }) => ({
        name: series.bowler,
        average,
        handicap,
      }));
      const side = { team, opponent, points, games, bowlers };
      return this.problems.length > before ? { ...side, provisional: true } : side;
    });
  }

  private starterOf(series: Series): Starter {
    const average = this.members.averageFor(series);
    return {
      series,
      average,
      handicap: handicapFor(this.rules, average ?? this.rules.vacancy, series.handicap),
    };
  }

  /** @returns The team's games, with handicap. */
  private record(tally: Tally, starters: readonly Starter[], card: Card, points: number): number[] {
    const { week, team } = starters[0].series;
    const [scratch, games] = [card.map(pinsOf), card.map(totalOf)];
    tally.won = tidy(tally.won + points);
    tally.lost = tidy(tally.lost + pointsOnOffer(card.length, this.rules) - points);
    for (const pins of scratch) tally.pinfall += pins;
    for (const total of games) tally.total += total;
    if (card[0].length > 0)
      this.highs.teams.add(team, week, scratch, (game) => games[game] - scratch[game]);
    for (const { series, handicap } of starters)
      this.highs.bowlers.add(series.bowler, week, series.games, () => handicap);
    return games;
  }

  private check(
    { week, team, opponent }: Series,
    counts: readonly number[],
    isMet: boolean,
    night: Night,
  ): void {
    const report = (code: MatchProblem['code'], cause: string): void => {
      this.problems.push({
        week,
        team,
        opponent,
        code,
        message: `In week ${show(week)}, ${show(team)} ${cause}.`,
      });
    };
    const game = counts.findIndex((count) => count > this.rules.lineup);
    if (game >= 0)
      report(
        'too-many-scores',
        `has ${counts[game]} scores in game ${game + 1}, but the lineup is ${this.rules.lineup}`,
      );
    if (isMet || opponent === null) return;
    const named = [...(night.get(opponent)?.keys() ?? [])].map((name) =>
      name === null ? 'nobody' : show(name),
    );
    const cause =
      named.length > 0 ? `who name ${named.slice(0, 3).join(' and ')}` : 'who have no rows';
    report(
      'unmatched-opponent',
      opponent === team
        ? 'names itself as its opponent'
        : `names ${show(opponent)} as its opponent, ${cause}`,
    );
  }
}

/**
 * A league's standings, bowlers and matches. Weeks go in the order in which they first appear, and
 * a team's series in a match are its lineup, in order.
 * @throws `invalid-options` for rules that make no sense, or a series of the wrong shape. A match
 * that breaks the rules is among the `problems` instead.
 */
export function season(series: Iterable<Series>, rules: Rules = {}): Season {
  const nights = nightsOf(readSeries(series));
  const full = readRules(rules, () => usualLineup(nights.values()));
  const ledger = new Ledger(full);
  const weeks = [...nights].map(([week, night]) => ledger.play(week, night));
  return {
    teams: ranked(ledger.teams.values()),
    bowlers: ledger.members.list(),
    weeks,
    highs: { teams: ledger.highs.teams.highs, bowlers: ledger.highs.bowlers.highs },
    rules: full,
    problems: ledger.problems,
    notices: ledger.members.notices,
  };
}
