import { placeOf } from '../rules/board.ts';
import type { Game, Move } from '../rules/types.ts';
import { Analyst } from './analyst.ts';
import type { Budget } from './budget.ts';
import { newContext } from './context.ts';
import { budgetFor, type Limits } from './limits.ts';
import { expectedLine } from './line.ts';

/** What the engine found, for the side to move. */
export interface Analysis {
  /** Legal, however early the search was stopped. */
  readonly move: Move;
  /** `win` and `loss` are proven, assuming that nobody cheats. */
  readonly outcome: 'win' | 'loss' | 'unknown';
  /** The expected play by both sides, starting with `move`. */
  readonly line: readonly Move[];
  /** The plies of the last full search; with the pieces apart, the steps of the best walk found. */
  readonly depth: number;
  readonly nodes: number;
}

/**
 * Finds the best step for the side to move, and proves the outcome where it can.
 * @throws `game-over`, or `invalid-options` for nonsensical limits.
 */
export function analyze(game: Game, limits: Limits = {}): Analysis {
  return analyzeOnBudget(game, budgetFor(game, limits));
}

export function analyzeOnBudget(game: Game, budget: Budget): Analysis {
  const context = newContext(game, budget);
  const analyst = new Analyst(context);
  analyst.run();
  const { move, outcome, depth } = analyst;
  const line = expectedLine(context, move, outcome).map(placeOf);
  return { move: placeOf(move), outcome, line, depth, nodes: budget.nodes };
}
