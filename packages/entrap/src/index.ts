/** @module @lab/entrap */
export type { Rules } from '@lab/validate';
export { BLOCK, BOARDSIZE, NUMOFPLAYERS, TILE } from './rules/board.ts';
export { fairStart, randomMove, randomStart } from './rules/chance.ts';
export {
  act,
  choices,
  isLegal,
  outcomes,
  payoffs,
  seatToMove,
  type Choice,
} from './rules/choices.ts';
export { formatBoard, parseBoard } from './rules/diagram.ts';
export { EntrapError, type ErrorCode, type Refusal } from './rules/errors.ts';
export { check, isOver, legalMoves, play, toMove, winner } from './rules/game.ts';
export { formatMove, parseMove } from './rules/notation.ts';
export { newGame } from './rules/options.ts';
export { replay, type GameRecord } from './rules/replay.ts';
export { standings, type Match, type Standing } from './rules/standings.ts';
export { territory } from './rules/territory.ts';
export type {
  EntrapPlayer,
  EPlayer,
  Game,
  GameOptions,
  Move,
  Movement,
  PieceOptions,
  Side,
} from './rules/types.ts';
