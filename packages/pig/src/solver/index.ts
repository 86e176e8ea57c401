/** @module @lab/pig/solver */
export { firstHolds } from './first-holds.ts';
export { holdRanges, type HoldRange } from './hold-ranges.ts';
export { findMistakes, type Mistake } from './mistakes.ts';
export type { SolverOptions } from './options.ts';
export { roundRobin, type RoundRobin, type RoundRobinOptions } from './round-robin.ts';
export type { Advice, Solution } from './solution.ts';
export { bestResponse, matchup, solve } from './solve.ts';
