import { readList } from './errors.ts';
import { walk } from './lane.ts';
import type { Game } from './types.ts';

/**
 * The index of the bowler to throw next on a lane, where each takes a frame in turn, or `undefined`
 * when all have finished. It may be 0, so do not test its truth.
 * @throws `invalid-options` unless `games` is an array.
 */
export function whoIsUp(games: readonly Game[]): number | undefined {
  readList('games', games);
  let up: number | undefined;
  let earliest = Infinity;
  games.forEach((game, bowler) => {
    const lane = walk(game);
    // Whoever is in the middle of a frame finishes it before another starts it.
    const place = lane ? lane.frame - (lane.roll > 1 ? 0.5 : 0) : Infinity;
    if (place < earliest) [up, earliest] = [bowler, place];
  });
  return up;
}
