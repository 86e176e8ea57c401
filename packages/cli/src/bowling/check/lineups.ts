// The bowlers that a program is tried on.
import { score, type Game } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import type { Bowler } from '../transcript.ts';

/** In no alphabetical order, and some easily taken for `done`. */
// prettier-ignore
const NAMES = [
  'John', 'Cheryl', 'Zoe', 'Ada', 'Omar', 'Priya', 'Don', 'Li', 'Tomas', 'Grace', 'Kofi', 'Mei',
  'bob', 'Donna', 'doner', 'Q', 'McCoy', 'Wolfeschlegelsteinhausenbergerdorff',
];

/** The most bowlers on each run, in turn. The first are few, because a hang is not shrunk. */
const SIZES = [1, 1, 2, 2, 3, 2, 4, 3, 5, 4, 3, 12];

/** A tie or a shared name refers to an earlier bowler, so that it lasts while that one shrinks. */
interface Entrant {
  readonly name: string;
  readonly game: Game;
  readonly copies: 'nothing' | 'game' | 'name';
  readonly earlier: number;
}

/** Some bowlers, and the simpler lineups to try if they show a fault. */
export interface Lineup {
  readonly bowlers: readonly Bowler[];
  simpler(): Iterable<Lineup>;
}

function lineUp(entrants: readonly Entrant[]): Bowler[] {
  const bowlers: Bowler[] = [];
  for (const { name, game, copies, earlier } of entrants) {
    const other = bowlers.length > 0 ? bowlers[earlier % bowlers.length] : { name, game };
    bowlers.push({
      name: copies === 'name' ? other.name : name,
      game: copies === 'game' ? other.game : game,
    });
  }
  return bowlers;
}

function bowlerLists(most: number): fc.Arbitrary<Bowler[]> {
  const entrant = fc.record<Entrant>({
    copies: fc.nat(9).map((pick) => (pick < 6 ? 'nothing' : pick < 9 ? 'game' : 'name')),
    earlier: fc.nat(most),
    game: finishedGames(),
    name: fc.nat(NAMES.length - 1).map((index) => NAMES[index]),
  });
  const length = { minLength: most, maxLength: most };
  const entrants = fc.uniqueArray(entrant, { ...length, selector: ({ name }) => name });
  // Who plays comes first, so that whole bowlers are dropped before any frame is simplified.
  // With `minLength` in place of the filter, fast-check would never drop the last of them.
  const playing = fc.subarray([...new Array(most).keys()]).filter((some) => some.length > 0);
  return fc
    .tuple(playing, entrants.map(lineUp))
    .map(([indexes, all]) => indexes.map((index) => all[index]));
}

function toLineup(source: fc.Arbitrary<Bowler[]>, { value, context }: fc.Value<Bowler[]>): Lineup {
  return {
    bowlers: value,
    *simpler(): Iterable<Lineup> {
      for (const smaller of source.shrink(value, context)) yield toLineup(source, smaller);
    },
  };
}

/** An endless series: nobody, a gutter game alone, a perfect game alone, and then anything. */
export function* lineups(random: fc.Random): Generator<Lineup, never> {
  const sources = SIZES.map(bowlerLists);
  const draw = (source: fc.Arbitrary<Bowler[]>): Lineup =>
    toLineup(source, source.generate(random, undefined));

  yield { bowlers: [], simpler: (): Lineup[] => [] };
  // Only these expose a search for the best that starts at 0, or for the worst that starts at 300.
  for (const extreme of [0, 300]) {
    let lineup = draw(sources[0]);
    while (score(lineup.bowlers[0].game) !== extreme) lineup = draw(sources[0]);
    yield lineup;
  }
  for (;;) for (const source of sources) yield draw(source);
}
