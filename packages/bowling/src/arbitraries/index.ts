/** @module @lab/bowling/arbitraries */
export { finishedGames, games, type Extras } from './games.ts';
export { refusedMoves, type RefusedMove } from './refused.ts';
export { gamesAbout, type Topic } from './topics.ts';
export { seasons } from './seasons.ts';
