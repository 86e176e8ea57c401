import { rankBy, show } from '@lab/validate';
import { obtain } from '../sheets/maps.ts';
import { HighsKeeper } from './highs.ts';
import {
  cardOf,
  handicapIn,
  pinsOf,
  pointsFor,
  pointsOnOffer,
  totalOf,
  type Card,
  type Starter,
} from './match.ts';
import { Members } from './members.ts';
import {
  isPostponed,
  matchesOf,
  rostersOf,
  scoresByGame,
  type Night,
  type Roster,
} from './nights.ts';
import { handicapFor } from './rules.ts';
import type { Adjustment, FullRules, MatchProblem, Series, Side, Standing, Week } from './types.ts';

type Tally = { -readonly [Key in Exclude<keyof Standing, 'rank'>]: Standing[Key] };

/** Tenths of a point do not add up exactly in binary. */
const tidy = (points: number): number => Math.round(points * 1e6) / 1e6;
const noPoints = (name: string): Tally => ({ name, won: 0, lost: 0, pinfall: 0, total: 0 });

/** A season as it is played, week by week. No week looks at a later one. */
export class Ledger {
  readonly members: Members;
  private readonly teams = new Map<string, Tally>();
  readonly highs = { teams: new HighsKeeper(), bowlers: new HighsKeeper() };
  readonly problems: MatchProblem[] = [];
  private readonly rules: FullRules;

  constructor(rules: FullRules) {
    this.rules = rules;
    this.members = new Members(rules);
  }

  play(week: string, night: Night): Week {
    const matches = matchesOf(night);
    for (const roster of rostersOf(night)) for (const series of roster) this.members.enter(series);
    const sides: Side[] = [];
    for (const match of matches) sides.push(...this.playMatch(match, night));
    this.members.closeWeek(week);
    return { week, sides };
  }

  /** Starts the teams' points and pins afresh. The bowlers go on. */
  restart(): void {
    for (const name of this.teams.keys()) this.teams.set(name, noPoints(name));
  }

  adjust({ team, points }: Adjustment): void {
    const tally = this.tallyOf(team);
    tally.won = tidy(tally.won + points);
  }

  standings(): Standing[] {
    const gap = (a: Tally, b: Tally): number => b.won - a.won || b.total - a.total;
    const byName = [...this.teams.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    return rankBy(byName, gap).map(({ item, rank }) => ({ rank, ...item }));
  }

  private tallyOf(team: string): Tally {
    return obtain(this.teams, team, () => noPoints(team));
  }

  private playMatch(rosters: readonly Roster[], night: Night): Side[] {
    const counts = rosters.map(scoresByGame);
    const length = Math.max(...counts.map((own) => own.length));
    const played: number[] = [];
    for (let game = 0; game < length; game++)
      if (counts.some((own) => own[game] > 0)) played.push(game);
    const lineups = rosters.map((roster) => roster.map((series) => this.starterOf(series)));
    const tallies = rosters.map(([{ team }]) => this.tallyOf(team));
    for (const starters of lineups)
      for (const starter of starters) {
        const { bowler, week, games } = starter.series;
        this.highs.bowlers.add(bowler, week, games, (at) => handicapIn(at, starter, this.rules));
      }
    if (played.length === 0 || isPostponed(rosters)) return [];
    const cards = lineups.map((starters) => cardOf(played, starters, this.rules));
    const before = this.problems.length;
    rosters.forEach((roster, at) => {
      this.check(roster[0], counts[at], rosters.length > 1, night);
    });

    return lineups.map((starters, at) => {
      const { week, team, opponent } = starters[0].series;
      const points = tidy(pointsFor(cards[at], cards.at(1 - at), this.rules));
      const games = this.record(tallies[at], week, cards[at], points);
      const bowlers = starters
        .filter(({ series }) => series.bowler !== '')
        .map(({ series, average, handicap }) => ({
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
  private record(tally: Tally, week: string, card: Card, points: number): number[] {
    const [scratch, games] = [card.map(pinsOf), card.map(totalOf)];
    tally.won = tidy(tally.won + points);
    tally.lost = tidy(tally.lost + pointsOnOffer(card.length, this.rules) - points);
    for (const pins of scratch) tally.pinfall += pins;
    for (const total of games) tally.total += total;
    const counted = card.map(({ isForfeit }, game) => (isForfeit ? null : scratch[game]));
    this.highs.teams.add(tally.name, week, counted, (game) => games[game] - scratch[game]);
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
