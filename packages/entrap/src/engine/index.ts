/** @module @lab/entrap/engine */
export { analyze, type Analysis } from './analyze.ts';
export { chooseMove, type Level } from './levels.ts';
export type { Limits } from './limits.ts';
export {
  review,
  type Mistake,
  type Review,
  type ReviewOptions,
  type Trap,
  type TurningPoint,
} from './mistakes.ts';
export { rankMoves, type RankedMove } from './ranking.ts';
