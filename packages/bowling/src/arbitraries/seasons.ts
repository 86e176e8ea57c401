import * as fc from 'fast-check';
import { readRules } from '../league/rules.ts';
import type { Rules, Score, Series } from '../league/index.ts';

const TEAMS = ['Owls', 'Blind Squirrels', 'Pin Pals', 'Total Chaos', 'Spare Parts', 'Gutter Kings'];
const GIVEN = ['Ada', 'Bo', 'Cy', 'Di', 'Max'];
const FAMILY = ['Lee', 'Gross', 'Roy', 'Bye', 'Okafor', 'Zoë'];
/** It bowls for whichever team is first in a week. */
const SUBSTITUTE = 'Sam Day';

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const exactly = <T>(length: number, item: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
  fc.array(item, { minLength: length, maxLength: length });

/** Round numbers make ties. */
const pins = (): fc.Arbitrary<number> =>
  fc.oneof(fc.constantFrom(150, 140, 160, 300), fc.noBias(between(40, 300)));

function scores(): fc.Arbitrary<Score> {
  return fc.oneof(
    { weight: 8, arbitrary: pins() },
    fc.constant(null),
    pins().map((blind) => ({ blind })),
  );
}

function anyRules(): fc.Arbitrary<Rules> {
  const points = fc.constantFrom(1, 0, 2, 0.5);
  const rules = {
    handicap: fc.record({
      percent: fc.constantFrom(90, 80, 100),
      basis: fc.constantFrom(220, 200),
    }),
    maxHandicap: between(0, 80),
    gamePoints: points,
    seriesPoints: points,
    bowlerPoints: points,
    establish: fc.constantFrom(9, 0, 1, 3),
    absentee: fc.constantFrom(10, 0, 60),
    vacancy: fc.constantFrom(120, 0, 150),
  };
  return fc.record(rules, { requiredKeys: [], noNullPrototype: true });
}

interface Turn {
  /** Teams are paired in the order of their draws. */
  readonly draw: number;
  readonly listed: number;
  readonly isForfeit: boolean;
  readonly games: readonly Score[][];
  /** The game from which the substitute takes the last bowler's place. */
  readonly change: number;
}

function weekOf(
  week: string,
  turns: readonly Turn[],
  averages: readonly (number | undefined)[],
): Series[] {
  const order = [...turns.keys()].sort((a, b) => turns[a].draw - turns[b].draw);
  return order.flatMap((index, at) => {
    const { listed, isForfeit, games, change } = turns[index];
    const rival = order.at(at ^ 1);
    const side = { week, team: TEAMS[index], opponent: rival === undefined ? null : TEAMS[rival] };
    const all = games.slice(0, listed).map((own, place): Series => {
      const entering = averages[index * GIVEN.length + place];
      const bowler = `${GIVEN[place]} ${FAMILY[index]}`;
      return {
        ...side,
        bowler,
        games: isForfeit ? own.map(() => null) : own,
        ...(entering && { entering }),
      };
    });
    const last = all[listed - 1];
    if (at > 0 || change >= last.games.length) return all;
    const part = (isEarly: boolean): Score[] =>
      last.games.map((score, game) => (game < change === isEarly ? score : null));
    return [
      ...all.with(-1, { ...last, games: part(true) }),
      { ...side, bowler: SUBSTITUTE, games: part(false) },
    ];
  });
}

/**
 * Seasons that break no rule, as the arguments of `season`. They favour what breaks league software:
 * ties, byes, forfeits, absentees, blind scores, vacancies, newcomers, and a substitute who comes in
 * during a match. The rules always give the `lineup`.
 * @param fixed - Rules that every season has. The others vary.
 * @throws `invalid-options`
 */
export function seasons(fixed: Rules = {}): fc.Arbitrary<{ series: Series[]; rules: Rules }> {
  readRules(fixed, () => 1);
  const lineups =
    fixed.lineup === undefined ? between(1, GIVEN.length - 1) : fc.constant(fixed.lineup);
  return fc
    .tuple(between(2, TEAMS.length), lineups, between(1, 4))
    .chain(([teams, places, games]) => {
      const lineup = Math.min(places, GIVEN.length);
      const turn = fc.record({
        draw: fc.nat(9),
        listed: fc.oneof({ weight: 3, arbitrary: fc.constant(lineup) }, between(1, lineup)),
        isForfeit: fc.nat(11).map((chance) => chance === 7),
        games: exactly(lineup, exactly(games, scores())),
        change: fc.nat(8).map((early) => 8 - early),
      });
      const averages = exactly(
        teams * GIVEN.length,
        fc.option(between(90, 230), { nil: undefined, freq: 3 }),
      );
      const weeks = fc.array(exactly(teams, turn), { minLength: 1, maxLength: 5 });
      return fc.tuple(weeks, averages, anyRules()).map(([all, entering, rules]) => ({
        series: all.flatMap((turns, at) => weekOf(String(at + 1), turns, entering)),
        rules: { ...rules, ...fixed, lineup: places },
      }));
    });
}
