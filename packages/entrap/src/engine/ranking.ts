import { isOver, legalMoves, play } from '../rules/game.ts';
import type { Game, Move } from '../rules/types.ts';
import { Analyst } from './analyst.ts';
import type { Budget } from './budget.ts';
import { newContext } from './context.ts';
import { SURE } from './evaluation.ts';
import { budgetFor, type Limits } from './limits.ts';
import type { Outcome } from './line.ts';
import { Table } from './table.ts';

/** One legal step, and how good it is for the side that takes it. */
export interface RankedMove {
  readonly move: Move;
  /** `win` and `loss` are proven, assuming that nobody cheats. */
  readonly outcome: 'win' | 'loss' | 'unknown';
  /**
   * A whole number; higher is better. It is an estimate from -10,000 to 10,000, about 100 times the
   * log-odds of winning, with 30,000 added for a proven win or taken off for a proven loss.
   */
  readonly score: number;
}

/** More than any two estimates differ by, so that no estimate outranks a proof. */
const PROOF = 3 * SURE;
const WORTH = { win: PROOF, unknown: 0, loss: -PROOF } as const;
const REVERSED = { win: 'loss', unknown: 'unknown', loss: 'win' } as const;

/** A step, judged by analysing the position that it leaves to the rival. */
class Candidate {
  private estimate = SURE;
  private readonly move: Move;
  /** Absent when the step ends the game. */
  private readonly rival: { analyst: Analyst; rounds: Iterator<void> } | undefined;

  constructor(game: Game, move: Move, budget: Budget, table: Table) {
    this.move = move;
    const next = play(game, move);
    if (isOver(next)) return;
    const analyst = new Analyst(newContext(next, budget, table));
    this.rival = { analyst, rounds: analyst.rounds() };
  }

  get outcome(): Outcome {
    return this.rival ? REVERSED[this.rival.analyst.outcome] : 'win';
  }

  searchFurther(): void {
    this.rival?.rounds.next();
  }

  takeEstimate(): void {
    if (this.rival) this.estimate = -this.rival.analyst.estimate;
  }

  verdict(): RankedMove {
    const { move, outcome, estimate } = this;
    return { move, outcome, score: WORTH[outcome] + estimate };
  }
}

/** Searches the unproven steps in turn, a round each, until all are proven or the budget is spent. */
export function rankOnBudget(game: Game, budget: Budget, moves = legalMoves(game)): RankedMove[] {
  const table = new Table();
  const all = moves.map((move) => new Candidate(game, move, budget, table));
  for (let open = all; open.length > 0; open = open.filter((step) => step.outcome === 'unknown')) {
    for (const step of open) step.searchFurther();
    // Estimates compare only at equal depths, so a round that was cut short keeps just its proofs.
    if (budget.isSpent) break;
    for (const step of open) step.takeEstimate();
  }
  return all.map((step) => step.verdict()).sort((a, b) => b.score - a.score);
}

/**
 * Every legal step for the side to move, best first, with its outcome where that can be proven.
 * The steps share the limits, so each is searched less deeply than `analyze` searches the best.
 * @throws `game-over`, or `invalid-options` for nonsensical limits.
 */
export function rankMoves(game: Game, limits: Limits = {}): RankedMove[] {
  return rankOnBudget(game, budgetFor(game, limits));
}
