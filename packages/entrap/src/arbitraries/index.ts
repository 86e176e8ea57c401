/** @module @lab/entrap/arbitraries */
export { finishedGames, games, playthroughs, type GeneratorOptions } from './games.ts';
export { refusedMoves, type RefusedMove } from './refused.ts';
