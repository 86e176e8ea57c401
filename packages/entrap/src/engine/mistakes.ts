import { readChoice, readList, readRecord, reject } from '../errors.ts';
import { isOver, play, toMove } from '../game.ts';
import type { Game, Move, Side } from '../types.ts';
import { analyzeOnBudget } from './analyze.ts';
import { budgetWithin } from './limits.ts';

/** A step from a proven win to a proven loss. */
export interface Mistake {
  /** `turnCtr` before the step. */
  readonly turn: number;
  readonly chose: Move;
  /** A step that wins. */
  readonly best: Move;
}

/** Whose steps to judge, and whom to tell how far it has got. */
export interface ReviewOptions {
  /** Both by default. */
  readonly side?: Side | undefined;
  /** Hears how much of the work is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** Most positions of a game are far from a proof, so each gets less than a hint would. */
const NODES = 100_000;

/**
 * The steps that threw a win away, as `moves` are played from `start`. Nothing unproven is called a
 * mistake, and a cheat is not judged. With at most 30 cells in reach, none is missed.
 * @throws `invalid-options`, or what `play` throws.
 */
export function findMistakes(
  start: Game,
  moves: readonly Move[],
  options: ReviewOptions = {},
): Mistake[] {
  const { side, onProgress } = readRecord('options', options, ['side', 'onProgress']);
  readChoice('side', side, ['player', 'computer']);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject('onProgress', onProgress, 'a function');
  readList('moves', moves);
  const mistakes: Mistake[] = [];
  let game = start;
  for (const [index, move] of moves.entries()) {
    const next = play(game, move);
    const isJudged = !move.cheat && (side ?? toMove(game)) === toMove(game) && !isOver(next);
    if (isJudged && analyzeOnBudget(next, budgetWithin(next, NODES)).outcome === 'win') {
      const before = analyzeOnBudget(game, budgetWithin(game, 2 * NODES));
      const chose = { row: move.row, col: move.col };
      if (before.outcome === 'win') mistakes.push({ turn: game.turnCtr, chose, best: before.move });
    }
    options.onProgress?.((index + 1) / moves.length);
    game = next;
  }
  return mistakes;
}
