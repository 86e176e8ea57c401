// What Entrap asks of the worker.
import type { Game, Move, Side } from '@lab/entrap';
import { chooseMove, review, type Level, type Review } from '@lab/entrap/engine';
import { onProgress } from '../worker/progress.ts';

export { rankMoves } from '@lab/entrap/engine';

export function replyTo(game: Game, level: Level): Move {
  return chooseMove(game, level, Math.random);
}

export function reviewOf(start: Game, moves: readonly Move[], side: Side | undefined): Review {
  return review(start, moves, { side, onProgress });
}
