/** @module @lab/entrap/arbitraries */
export { finishedGames, games, playthroughs } from './games.ts';
export { refusedMoves, type RefusedMove } from './refused.ts';
