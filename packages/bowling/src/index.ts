/** @module @lab/bowling */
export type { Rules } from '@lab/validate';
export {
  act,
  choices,
  isLegal,
  outcomes,
  payoffs,
  seatToMove,
  type Choice,
} from './rules/choices.ts';
export { BowlingError, type ErrorCode, type Refusal } from './rules/errors.ts';
export { check, isOver, legalMoves, play } from './rules/game.ts';
export { beforeFrame, movesOf, replaceFrame } from './rules/history.ts';
export { handicap, standings, type Entry } from './rules/standings.ts';
export { leaves, type Leave } from './rules/leaves.ts';
export { parseMove } from './rules/marks.ts';
export { formatGame, parseGame } from './rules/notation.ts';
export { newGame } from './rules/options.ts';
export { replay, type GameRecord } from './rules/replay.ts';
export { score } from './rules/score.ts';
export { scorecard, type Frame, type Scorecard } from './rules/scorecard.ts';
export { fromSlots, toSlots } from './rules/slots.ts';
export { isSplit } from './rules/splits.ts';
export { stats, type Stats } from './rules/stats.ts';
export { whoIsUp } from './rules/turns.ts';
export type { Game, GameOptions, Move, Scoring, ScoringOptions } from './rules/types.ts';
