// How much worse one move was than the best step.
import { cellOf } from '../rules/board.ts';
import { isOver, legalMoves, play } from '../rules/game.ts';
import type { Game, Move } from '../rules/types.ts';
import { analyzeOnBudget } from './analyze.ts';
import { Budget } from './budget.ts';
import { budgetWithin } from './limits.ts';
import { rankOnBudget, type RankedMove } from './ranking.ts';

export interface Fault {
  readonly kind: 'mistake' | 'trap' | 'estimate';
  readonly best: Move;
  /** Whether `best` is proven to win, and the move to lose. */
  readonly proven: boolean;
  /** The chance of winning that was given up, from 0 to 1. */
  readonly cost: number;
  /** The score that was given up, which still tells moves apart where no chance is left. */
  readonly gap: number;
}

/** Most positions of a game are far from a proof, so each gets less than a hint would. */
const NODES = 100_000;
/** Every move that is not proven to lose needs an estimate, so that gets less again. */
const ESTIMATE_NODES = 30_000;

/** A score is log-odds. This curve is near the logistic one, without `Math.exp`, whose last digit varies by engine. */
function chanceAfter({ outcome, score }: RankedMove): number {
  const estimate = (1 + score / Math.sqrt(200 * 200 + score * score)) / 2;
  return { win: 1, loss: 0, unknown: estimate }[outcome];
}

function isProvenToLose(game: Game, move: Move): boolean {
  const next = play(game, move);
  return !isOver(next) && analyzeOnBudget(next, budgetWithin(next, NODES)).outcome === 'win';
}

/** The best-looking step that survives the very search that refuted the move taken. */
function escapeFrom(game: Game): RankedMove | undefined {
  return rankOnBudget(game, budgetWithin(game, 2 * NODES)).find(
    ({ move, outcome }) => outcome !== 'loss' && !isProvenToLose(game, move),
  );
}

/** Ranks the move among the steps, so that a cheat is searched as deeply as they are. */
function estimateFault(game: Game, move: Move): Fault | undefined {
  const others = legalMoves(game).filter((step) => cellOf(step) !== cellOf(move));
  if (others.length === 0) return undefined;
  const ranked = rankOnBudget(game, new Budget(ESTIMATE_NODES, undefined), [move, ...others]);
  const [best] = ranked;
  const [taken] = ranked.filter((each) => each.move === move);
  if (taken.outcome === 'win' || taken.score === best.score) return undefined;
  return {
    kind: 'estimate',
    best: best.move,
    proven: best.outcome === 'win' && taken.outcome === 'loss',
    cost: chanceAfter(best) - chanceAfter(taken),
    gap: best.score - taken.score,
  };
}

/** What was wrong with a step or a cheat, or `undefined` if no step looks better. */
export function faultOf(game: Game, move: Move): Fault | undefined {
  if (!isProvenToLose(game, move)) return estimateFault(game, move);
  const before = analyzeOnBudget(game, budgetWithin(game, 2 * NODES));
  if (before.outcome === 'win')
    return { kind: 'mistake', best: before.move, proven: true, cost: 1, gap: 0 };
  const escape = before.outcome === 'unknown' && escapeFrom(game);
  if (escape) {
    const proven = escape.outcome === 'win';
    return { kind: 'trap', best: escape.move, proven, cost: chanceAfter(escape), gap: 0 };
  }
  // Every step loses, whatever the shorter search of an estimate makes of them.
  const fault = estimateFault(game, move);
  return fault && { ...fault, cost: 0 };
}

/** Of proven faults, which all cost a whole win, the last. With none, the costliest. */
export function worstOf<Each extends Fault>(faults: readonly Each[]): Each | undefined {
  return (
    faults.findLast(({ proven }) => proven) ??
    faults.toSorted((a, b) => a.cost - b.cost || a.gap - b.gap).at(-1)
  );
}
