import { walk } from './lane.ts';
import { readGames } from './options.ts';
import type { Game } from './types.ts';

/**
 * The index of the bowler to throw next on a lane, where each takes a frame in turn, or `undefined`
 * when all have finished. It may be 0, so do not test its truth.
 * @throws `invalid-options` unless `games` is an array of games.
 */
export function whoIsUp(games: readonly Game[]): number | undefined {
  let up: number | undefined;
  let earliest = Infinity;
  readGames(games).forEach((game, bowler) => {
    const lane = walk(game);
    // Whoever is in the middle of a frame finishes it before another starts it.
    const place = lane ? lane.frame - (lane.roll > 1 ? 0.5 : 0) : Infinity;
    if (place < earliest) [up, earliest] = [bowler, place];
  });
  return up;
}
