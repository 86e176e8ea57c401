/** @module @lab/pig */
export { outcomeOf, rollDice } from './dice.ts';
export { PigError, type ErrorCode, type Refusal } from './errors.ts';
export { check, isOver, legalMoves, play, winner } from './game.ts';
export { newGame } from './options.ts';
export { holdAt, takeTurn } from './strategy.ts';
export type { Game, GameOptions, Move, Roll, Strategy, Variant } from './types.ts';
