/** @module @lab/pig */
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
export { outcomeOf, rollDice } from './rules/dice.ts';
export { PigError, type ErrorCode, type Refusal } from './rules/errors.ts';
export { check, holdWins, isOver, legalMoves, play, winner } from './rules/game.ts';
export { newGame } from './rules/options.ts';
export { replay, type GameRecord } from './rules/replay.ts';
export { holdAt, takeTurn } from './rules/strategy.ts';
export type { Game, GameOptions, Move, Roll, Strategy, Variant, WinBy } from './rules/types.ts';
