import { readList, reject } from '../errors.ts';
import type { Strategy } from '../types.ts';
import { MAX_CONTEST_GOAL, requireStrategy, withOptions, type SolverOptions } from './options.ts';
import { matchup } from './solve.ts';

/** A contest's results. An entrant is an index into the list of strategies. */
export interface RoundRobin {
  /** Each pair once, in order, with the chance that `a` beats `b` moving first and second. */
  readonly matches: readonly {
    readonly a: number;
    readonly b: number;
    readonly first: number;
    readonly second: number;
  }[];
  /** Best first. `share` is the mean chance of winning, over all rivals and both seats. */
  readonly standings: readonly {
    readonly entrant: number;
    readonly rank: number;
    readonly share: number;
  }[];
}

/** Shares that are closer than the solver's accuracy are a tie. */
const TIE = 1e-9;

function standingsOf(entrants: number[], matches: RoundRobin['matches']): RoundRobin['standings'] {
  const wins = new Map(entrants.map((entrant) => [entrant, 0]));
  for (const { a, b, first, second } of matches) {
    wins.set(a, (wins.get(a) ?? 0) + (first + second) / 2);
    wins.set(b, (wins.get(b) ?? 0) + 1 - (first + second) / 2);
  }
  const shares = Array.from(wins.values(), (sum) => sum / (entrants.length - 1));
  return shares
    .map((share, index) => ({
      entrant: entrants[index],
      rank: 1 + shares.filter((other) => other > share + TIE).length,
      share,
    }))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * Plays every strategy against every other, exactly, for goals up to 250. Ties share a rank.
 * @throws `invalid-options` for fewer than two strategies, `invalid-strategy` or `no-convergence`.
 */
export function roundRobin(
  strategies: readonly Strategy[],
  options: SolverOptions = {},
): RoundRobin {
  for (const [index, strategy] of readList('strategies', strategies).entries()) {
    requireStrategy(`strategies[${index}]`, strategy);
  }
  if (strategies.length < 2) reject('The number of strategies', strategies.length, '2 or more');
  return withOptions(options, MAX_CONTEST_GOAL, ({ variant, goal }, stage) => {
    const entrants = [...strategies.keys()];
    const pairs = entrants.flatMap((a) => entrants.slice(a + 1).map((b) => ({ a, b })));
    const matches = pairs.map(({ a, b }, done) => {
      const onProgress = stage(done / pairs.length, (done + 1) / pairs.length);
      return { a, b, ...matchup(strategies[a], strategies[b], { variant, goal, onProgress }) };
    });
    return { matches, standings: standingsOf(entrants, matches) };
  });
}
