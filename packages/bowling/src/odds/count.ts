import { newGame } from '../rules/options.ts';
import { PERFECT } from '../rules/stats.ts';
import type { Game } from '../rules/types.ts';
import { locate, spanOf, workBack } from './positions.ts';

/**
 * For each score from 0 to 300, how many ways to finish `game` give it. A way is a list of pin
 * counts, so a foul is the same as a miss.
 * @param game - By default a new traditional game, whose counts are OEIS A060853.
 */
export function countGames(game: Game = newGame()): bigint[] {
  const { position: start, total } = locate(game);
  const toCome = workBack(start, [1n], (position, after) => {
    const counts = new Array<bigint>(spanOf(position, after)).fill(0n);
    position.balls.forEach(({ points }, pins) => {
      after[pins].forEach((count, rest) => (counts[points + rest] += count));
    });
    return counts;
  });
  return Array.from({ length: PERFECT + 1 }, (_, score) => toCome[score - total] ?? 0n);
}
