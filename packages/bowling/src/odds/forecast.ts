import { readWhole, reject } from '../rules/errors.ts';
import { PERFECT } from '../rules/stats.ts';
import type { Game } from '../rules/types.ts';
import { locate, spanOf, workBack } from './positions.ts';
import { readSkill, rowFor, sum, type Skill } from './skill.ts';

/** How a game may end. */
export interface Forecast {
  /** `chances[score]`, for each final score from 0 to 300. They sum to 1. */
  readonly chances: readonly number[];
  readonly mean: number;
}

/**
 * The exact chance of each final score, if each ball to come follows `skill`, whatever went before.
 * @throws `invalid-options` for a skill of the wrong shape, or whose chances do not sum to 1.
 */
export function forecast(game: Game, skill: Skill): Forecast {
  const checked = readSkill('skill', skill);
  const { position: start, total } = locate(game);
  const toCome = workBack(start, Float64Array.of(1), (position, after) => {
    const spread = new Float64Array(spanOf(position, after));
    rowFor(checked, position.lane).forEach((chance, pins) => {
      const { points } = position.balls[pins];
      const rest = after[pins];
      for (let more = 0; more < rest.length; more++) spread[points + more] += chance * rest[more];
    });
    return spread;
  });
  const chances = new Array<number>(PERFECT + 1).fill(0);
  toCome.forEach((chance, points) => (chances[total + points] = chance));
  return { chances, mean: sum(chances.map((chance, score) => chance * score)) };
}

/**
 * The chance of a final score of `target` or more.
 * @throws `invalid-options` unless `target` is a whole number of 0 or more.
 */
export function chanceOfAtLeast({ chances }: Forecast, target: number): number {
  // Dividing by the whole cancels the rounding, so that what is certain is exactly 1.
  return sum(chances.slice(readWhole('target', target, 0, Infinity))) / sum(chances);
}

/**
 * The scores, both included, between which the game ends at least `share` of the time. At most half
 * of the rest lies on either side.
 * @param share - Above 0 and below 1. By default 0.8.
 * @throws `invalid-options`
 */
export function likelyScores({ chances }: Forecast, share = 0.8): { low: number; high: number } {
  if (!(Number.isFinite(share) && share > 0 && share < 1)) {
    reject('share', share, 'a number above 0 and below 1');
  }
  const tail = (1 - share) / 2;
  let [below, above] = [0, 0];
  return {
    low: chances.findIndex((chance) => (below += chance) > tail),
    high: chances.findLastIndex((chance) => (above += chance) > tail),
  };
}
