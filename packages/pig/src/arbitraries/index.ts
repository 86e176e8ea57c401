/** @module @lab/pig/arbitraries */
export { finishedGames, games, playthroughs } from './games.ts';
export { refusedMoves, type RefusedMove } from './refused.ts';
