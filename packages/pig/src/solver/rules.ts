import { allRolls, outcomeOf, pointsOf } from '../rules/dice.ts';
import type { Terms } from '../rules/types.ts';

/** The game to solve, with what one roll does and how often. */
export interface Rules extends Terms {
  readonly bust: number;
  readonly wipeOut: number;
  /** The fewest and the most points that a roll can add. */
  readonly least: number;
  readonly most: number;
  /** The chance of adding `least` points, then of adding one more, and so on up to `most`. */
  readonly adds: Float64Array;
  /** The chance that a turn which never holds passes through each turn total. */
  readonly hits: Float64Array;
}

/** Counts the odds from the game's own dice. */
export function rulesOf(terms: Terms): Rules {
  const { variant, goal } = terms;
  const rolls = allRolls(variant);
  const share = (count: number): number => count / rolls.length;
  const [busts, wipeOuts, adding] = ['bust', 'wipe-out', 'add'].map((outcome) =>
    rolls.filter((roll) => outcomeOf(roll) === outcome),
  );
  const points = adding.map(pointsOf);
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const adds = Float64Array.from({ length: most - least + 1 }, (_, extra) =>
    share(points.filter((added) => added === least + extra).length),
  );
  const hits = new Float64Array(goal + most).fill(1, 0, 1);
  const rules = {
    ...terms,
    bust: share(busts.length),
    wipeOut: share(wipeOuts.length),
    least,
    most,
    adds,
    hits,
  };
  for (let total = 0; total < goal; total++) rollForward(hits, total, rules);
  return rules;
}

/** Hands the chance of being at `total` on to the totals that a roll from there can reach. */
export function rollForward(reach: Float64Array, total: number, { least, adds }: Rules): void {
  for (let extra = 0; extra < adds.length; extra++)
    reach[total + least + extra] += reach[total] * adds[extra];
}
