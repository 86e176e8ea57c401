import { rankBy } from '@lab/validate';
import { PigError, readList, readRecord, reject } from '../rules/errors.ts';
import type { Strategy } from '../rules/types.ts';
import { endingsOf, type Endings } from './endings.ts';
import { oddsBetween } from './odds.ts';
import { MAX_CONTEST_GOAL, requireStrategy, withOptions, type SolverOptions } from './options.ts';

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

/** Which game to play, and what to do about a strategy that fails. */
export interface RoundRobinOptions extends SolverOptions {
  /**
   * With this, a strategy that throws or answers something else is left out, and the others are
   * ranked as if it had never entered. Without it, its error is thrown.
   */
  readonly onDisqualified?: ((entrant: number, error: PigError) => void) | undefined;
}

/** About how much of the work is asking, as against solving the pairs. */
const ASKING = 0.2;

/** Shares that are closer than the solver's accuracy are a tie. */
const TIE = 1e-9;

function standingsOf(entrants: number[], matches: RoundRobin['matches']): RoundRobin['standings'] {
  const wins = new Map(entrants.map((entrant) => [entrant, 0]));
  for (const { a, b, first, second } of matches) {
    wins.set(a, (wins.get(a) ?? 0) + (first + second) / 2);
    wins.set(b, (wins.get(b) ?? 0) + 1 - (first + second) / 2);
  }
  const shares = Array.from(wins.values(), (sum) =>
    entrants.length > 1 ? sum / (entrants.length - 1) : 1,
  );
  const byShare = (a: number, b: number): number =>
    Math.abs(shares[a] - shares[b]) > TIE ? shares[b] - shares[a] : 0;
  return rankBy(shares.keys(), byShare).map(({ item, rank }) => ({
    entrant: entrants[item],
    rank,
    share: shares[item],
  }));
}

/**
 * Plays every strategy against every other, exactly, for goals up to 250. Each is asked about a position
 * once, however many rivals it has. Ties share a rank.
 * @throws `invalid-options` for fewer than two strategies, `invalid-strategy` or `no-convergence`.
 */
export function roundRobin(
  strategies: readonly Strategy[],
  options: RoundRobinOptions = {},
): RoundRobin {
  for (const [index, strategy] of readList('strategies', strategies).entries()) {
    requireStrategy(`strategies[${index}]`, strategy);
  }
  if (strategies.length < 2) reject('The number of strategies', strategies.length, '2 or more');
  const { onDisqualified, ...rest } = readRecord('options', options, [
    'variant',
    'goal',
    'winBy',
    'onProgress',
    'onDisqualified',
  ]) as RoundRobinOptions;
  if (onDisqualified !== undefined && typeof onDisqualified !== 'function')
    reject('onDisqualified', onDisqualified, 'a function');
  return withOptions(rest, MAX_CONTEST_GOAL, (rules, stage) => {
    const endings: Endings[] = [];
    const entrants: number[] = [];
    strategies.forEach((strategy, entrant) => {
      const share = ASKING / strategies.length;
      try {
        endings[entrant] = endingsOf(
          rules,
          strategy,
          stage(entrant * share, (entrant + 1) * share),
        );
        entrants.push(entrant);
      } catch (error) {
        if (!onDisqualified || !(error instanceof PigError)) throw error;
        onDisqualified(entrant, error);
      }
    });
    const pairs = entrants.flatMap((a, at) => entrants.slice(at + 1).map((b) => ({ a, b })));
    const matches = pairs.map(({ a, b }, done) => {
      const share = (1 - ASKING) / pairs.length;
      return {
        a,
        b,
        ...oddsBetween(
          rules,
          endings[a],
          endings[b],
          stage(ASKING + done * share, ASKING + (done + 1) * share),
        ),
      };
    });
    return { matches, standings: standingsOf(entrants, matches) };
  });
}
