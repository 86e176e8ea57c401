/** @module @lab/bowling/arbitraries */
export type { Extras } from './extras.ts';
export { finishedGames, games, playthroughs } from './games.ts';
export { refusedMoves, type RefusedMove } from './refused.ts';
export { gamesAbout, type Topic } from './topics.ts';
export { seasons } from './seasons.ts';
