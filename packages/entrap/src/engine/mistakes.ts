import { readChoice, readList, readRecord, reject } from '../errors.ts';
import { isOver, play, toMove } from '../game.ts';
import type { Game, Move, Side } from '../types.ts';
import { analyzeOnBudget, type Analysis } from './analyze.ts';
import { budgetWithin } from './limits.ts';
import { rankOnBudget } from './ranking.ts';

/** A step from a proven win to a proven loss. */
export interface Mistake {
  /** `turnCtr` before the step. */
  readonly turn: number;
  readonly chose: Move;
  /** A step that wins. */
  readonly best: Move;
}

/** A step that is proven to lose, from a position that is proven neither won nor lost. */
export interface Trap {
  /** `turnCtr` before the step. */
  readonly turn: number;
  readonly chose: Move;
  /** The best-looking step that is not proven to lose. */
  readonly best: Move;
}

/** The steps of a game that are proven to lose and could have been avoided. None is in both lists. */
export interface Review {
  readonly mistakes: readonly Mistake[];
  readonly traps: readonly Trap[];
}

/** Whose steps to judge, and whom to tell how far it has got. */
export interface ReviewOptions {
  /** Both by default. */
  readonly side?: Side | undefined;
  /** Hears how much of the work is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** A step that is proven to lose, and what is known of the position that it was taken from. */
interface LosingStep {
  readonly game: Game;
  readonly chose: Move;
  readonly before: Analysis;
}

/** Most positions of a game are far from a proof, so each gets less than a hint would. */
const NODES = 100_000;

function isProvenToLose(game: Game, move: Move): boolean {
  const next = play(game, move);
  return !isOver(next) && analyzeOnBudget(next, budgetWithin(next, NODES)).outcome === 'win';
}

function* losingSteps(
  start: Game,
  moves: readonly Move[],
  options: ReviewOptions,
): Generator<LosingStep> {
  const { side, onProgress } = readRecord('options', options, ['side', 'onProgress']);
  readChoice('side', side, ['player', 'computer']);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject('onProgress', onProgress, 'a function');
  readList('moves', moves);
  let game = start;
  for (const [index, move] of moves.entries()) {
    const next = play(game, move);
    const isJudged = !move.cheat && (side ?? toMove(game)) === toMove(game);
    if (isJudged && isProvenToLose(game, move)) {
      const before = analyzeOnBudget(game, budgetWithin(game, 2 * NODES));
      yield { game, chose: { row: move.row, col: move.col }, before };
    }
    options.onProgress?.((index + 1) / moves.length);
    game = next;
  }
}

function asMistake({ game, chose, before }: LosingStep): Mistake[] {
  return before.outcome === 'win' ? [{ turn: game.turnCtr, chose, best: before.move }] : [];
}

function asTrap({ game, chose, before }: LosingStep): Trap[] {
  if (before.outcome !== 'unknown') return [];
  // The way out must survive the very search that refuted the step taken.
  const escape = rankOnBudget(game, budgetWithin(game, 2 * NODES)).find(
    ({ move, outcome }) => outcome !== 'loss' && !isProvenToLose(game, move),
  );
  return escape ? [{ turn: game.turnCtr, chose, best: escape.move }] : [];
}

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
  return [...losingSteps(start, moves, options)].flatMap(asMistake);
}

/**
 * The mistakes that {@link findMistakes} gives and, from the same pass, the traps: the other steps
 * that are proven to lose where another step is not.
 * @throws `invalid-options`, or what `play` throws.
 */
export function review(start: Game, moves: readonly Move[], options: ReviewOptions = {}): Review {
  const mistakes: Mistake[] = [];
  const traps: Trap[] = [];
  for (const step of losingSteps(start, moves, options)) {
    mistakes.push(...asMistake(step));
    traps.push(...asTrap(step));
  }
  return { mistakes, traps };
}
