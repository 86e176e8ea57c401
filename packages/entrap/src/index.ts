/** @module @lab/entrap */
export { BLOCK, BOARDSIZE, NUMOFPLAYERS, TILE } from './board.ts';
export { fairStart, randomMove, randomStart } from './chance.ts';
export { formatBoard, parseBoard } from './diagram.ts';
export { EntrapError, type ErrorCode, type Refusal } from './errors.ts';
export { check, isOver, legalMoves, play, toMove, winner } from './game.ts';
export { formatMove, parseMove } from './notation.ts';
export { newGame } from './options.ts';
export { standings, type Match, type Standing } from './standings.ts';
export { territory } from './territory.ts';
export type {
  EntrapPlayer,
  EPlayer,
  Game,
  GameOptions,
  Move,
  Movement,
  PieceOptions,
  Side,
} from './types.ts';
