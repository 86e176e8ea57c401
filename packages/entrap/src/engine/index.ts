/** @module @lab/entrap/engine */
export { analyze, type Analysis } from './analyze.ts';
export { chooseMove, type Level } from './levels.ts';
export type { Limits } from './limits.ts';
export { rankMoves, type RankedMove } from './ranking.ts';
export { findMistakes, type Mistake, type ReviewOptions } from './mistakes.ts';
