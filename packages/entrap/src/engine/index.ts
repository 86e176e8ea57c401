/** @module @lab/entrap/engine */
export { analyze, type Analysis, type Limits } from './analyze.ts';
export { chooseMove, type Level } from './levels.ts';
export { findMistakes, type Mistake, type ReviewOptions } from './mistakes.ts';
