// Who the bowlers are, and what each averages, week by week.
import { show } from '@lab/validate';
import { handicapFor } from './rules.ts';
import { obtain } from '../sheets/maps.ts';
import type { FullRules, LeagueNotice, Member, Series } from './types.ts';

interface Pins {
  games: number;
  pinfall: number;
}

/** What one name has done for one team. */
interface Stint extends Pins {
  readonly team: string;
  /** This week's games, which reach the average only when the week is over. */
  readonly tonight: Pins;
  /** The last week in which they have a score, blind or not. */
  lastWeek: string | undefined;
  /** In how many weeks they have one. */
  weeks: number;
  entering: { readonly average: number; readonly order: number } | undefined;
  handicap: { readonly pins: number; readonly order: number } | undefined;
  high: number;
  highSeries: number;
  hasBlind: boolean;
}

interface Person {
  readonly stints: Stint[];
  /** Once a name bowls for two teams in a week, each stint is someone else. */
  isSplit: boolean;
}

const noPins = (): Pins => ({ games: 0, pinfall: 0 });

function sumOf(all: readonly Pins[]): Pins {
  const sum = noPins();
  for (const { games, pinfall } of all) {
    sum.games += games;
    sum.pinfall += pinfall;
  }
  return sum;
}

function averageOf({ games, pinfall }: Pins): number | null {
  return games > 0 ? Math.floor(pinfall / games) : null;
}

export class Members {
  readonly doubts: LeagueNotice[] = [];
  private readonly rules: FullRules;
  private readonly people = new Map<string, Person>();
  private readonly active = new Set<Stint>();
  /** The names that became two people this week. */
  private readonly split = new Map<string, Person>();
  private weeks = 0;

  constructor(rules: FullRules) {
    this.rules = rules;
  }

  /** Notes one of this week's series. All of them come before any average is asked for. */
  enter({ week, team, bowler, games, entering, handicap }: Series): void {
    if (bowler === '' && games.every((score) => score === null)) return;
    const person = obtain(this.people, bowler, () => ({ stints: [], isSplit: false }));
    const stint = person.stints.find((own) => own.team === team) ?? newStint(person, team);
    this.active.add(stint);
    if (entering !== undefined)
      stint.entering ??= { average: Math.floor(entering), order: this.weeks };
    if (handicap !== undefined) stint.handicap = { pins: handicap, order: this.weeks };
    let pins = 0;
    for (const score of games) {
      if (score !== null && stint.lastWeek !== week) {
        stint.lastWeek = week;
        stint.weeks++;
      }
      if (typeof score !== 'number') {
        stint.hasBlind ||= score !== null;
        continue;
      }
      pins += score;
      stint.tonight.games++;
      stint.high = Math.max(stint.high, score);
    }
    stint.tonight.pinfall += pins;
    stint.highSeries = Math.max(stint.highSeries, pins);
    if (person.isSplit || person.stints.length === 1) return;
    person.isSplit = person.stints.filter(({ lastWeek }) => lastWeek === week).length > 1;
    if (person.isSplit) this.split.set(bowler, person);
  }

  /** The night's average: the entering one until established, or for a newcomer this week's own. */
  averageFor({ bowler, team }: Pick<Series, 'bowler' | 'team'>): number | null {
    const person = this.people.get(bowler);
    const stints = person?.isSplit
      ? person.stints.filter((own) => own.team === team)
      : (person?.stints ?? []);
    const earlier = stints.length === 1 ? stints[0] : sumOf(stints);
    const entering = enteringOf(stints);
    if (entering !== undefined && earlier.games < this.rules.establish) return entering;
    return averageOf(earlier) ?? entering ?? averageOf(sumOf(stints.map(({ tonight }) => tonight)));
  }

  closeWeek(week: string): void {
    for (const stint of this.active) {
      stint.games += stint.tonight.games;
      stint.pinfall += stint.tonight.pinfall;
      stint.tonight.games = stint.tonight.pinfall = 0;
    }
    for (const [name, { stints }] of [...this.split].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const teams = stints
        .filter(({ lastWeek }) => lastWeek === week)
        .map(({ team }) => show(team));
      if (stints.some(({ games }) => games > 0))
        this.doubts.push({
          code: 'shared-name',
          message: `${show(name)} bowled for ${teams.sort().slice(0, 5).join(' and ')} in week ${show(week)}, and is taken to be a different person in each.`,
        });
    }
    this.split.clear();
    this.active.clear();
    this.weeks++;
  }

  /** The names that have bowled for one team, in one week only. */
  oneTimers(): Pick<Series, 'week' | 'team' | 'bowler'>[] {
    return [...this.people].flatMap(([bowler, { stints }]) => {
      const [{ team, weeks, games, lastWeek: week = '' }] = stints;
      return stints.length === 1 && weeks === 1 && games > 0 ? [{ week, team, bowler }] : [];
    });
  }

  list(): Member[] {
    // A name with nothing but blind scores, such as Vacant, is a place and not a person.
    const isSomeone = (stints: Stint[]): boolean =>
      stints.some(({ games, entering }) => games > 0 || entering) ||
      !stints.some(({ hasBlind }) => hasBlind);
    return [...this.people].flatMap(([name, { stints, isSplit }]) =>
      (isSplit ? stints.map((stint) => [stint]) : [stints])
        .filter(isSomeone)
        .map((own) => this.memberOf(name, own)),
    );
  }

  private memberOf(name: string, stints: readonly Stint[]): Member {
    const [{ team }] = stints.toSorted((a, b) => b.games - a.games || (a.team < b.team ? -1 : 1));
    const pins = sumOf(stints);
    const next = this.averageFor({ bowler: name, team });
    const given = stints
      .flatMap(({ handicap }) => handicap ?? [])
      .sort((a, b) => b.order - a.order);
    const best = (key: 'high' | 'highSeries'): number | null =>
      pins.games > 0 ? Math.max(...stints.map((stint) => stint[key])) : null;
    return {
      name,
      team,
      ...pins,
      average: averageOf(pins),
      handicap: handicapFor(this.rules, next ?? this.rules.vacancy, given.at(0)?.pins),
      high: best('high'),
      highSeries: best('highSeries'),
    };
  }
}

function newStint(person: Person, team: string): Stint {
  const stint = {
    team,
    games: 0,
    pinfall: 0,
    tonight: noPins(),
    lastWeek: undefined,
    entering: undefined,
    handicap: undefined,
    weeks: 0,
    high: 0,
    highSeries: 0,
    hasBlind: false,
  };
  person.stints.push(stint);
  return stint;
}

/** The first entering average that was given; of two in one week, the higher. */
function enteringOf(stints: readonly Stint[]): number | undefined {
  if (stints.length === 1) return stints[0].entering?.average;
  const given = stints.flatMap(({ entering }) => entering ?? []);
  return given.sort((a, b) => a.order - b.order || b.average - a.average).at(0)?.average;
}
