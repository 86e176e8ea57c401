/** @module @lab/bowling */
export { BowlingError, type ErrorCode, type Refusal } from './errors.ts';
export { check, isOver, legalMoves, play } from './game.ts';
export { beforeFrame, movesOf, replaceFrame } from './history.ts';
export { handicap, standings, type Entry } from './standings.ts';
export { leaves, type Leave } from './leaves.ts';
export { parseMove } from './marks.ts';
export { formatGame, parseGame } from './notation.ts';
export { newGame } from './options.ts';
export { score } from './score.ts';
export { scorecard, type Frame, type Scorecard } from './scorecard.ts';
export { fromSlots, toSlots } from './slots.ts';
export { isSplit } from './splits.ts';
export { stats, type Stats } from './stats.ts';
export { whoIsUp } from './turns.ts';
export type { Game, GameOptions, Move, Scoring, ScoringOptions } from './types.ts';
