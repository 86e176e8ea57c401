import { placeOf } from '../board.ts';
import { EntrapError, readRecord, readWhole, reject } from '../errors.ts';
import { gameOver, isOver } from '../game.ts';
import type { Game, Move } from '../types.ts';
import { Analyst } from './analyst.ts';
import { Budget } from './budget.ts';
import { newContext, type Context } from './context.ts';
import { expectedLine } from './line.ts';

/** When to stop searching: at whichever comes first. With neither, after about a second's work. */
export interface Limits {
  /** The most positions to look at. The answer then depends on the arguments alone. */
  readonly nodes?: number | undefined;
  /** Asked many times a millisecond, so that you can bring a clock. */
  readonly shouldStop?: (() => boolean) | undefined;
}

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

/** About a second's work. */
const DEFAULT_NODES = 700_000;
/** Without limits, a position with this few reachable cells is always searched to a proof. */
const ALWAYS_SOLVED = 30;

function readLimits(limits: Limits): Limits {
  const { nodes, shouldStop } = readRecord('limits', limits, ['nodes', 'shouldStop']);
  if (nodes !== undefined) readWhole('nodes', nodes, 1, Infinity);
  if (shouldStop !== undefined && typeof shouldStop !== 'function')
    reject('shouldStop', shouldStop, 'a function');
  return limits;
}

/**
 * Finds the best step for the side to move, and proves the outcome where it can.
 * @throws `game-over`, or `invalid-options` for nonsensical limits.
 */
export function analyze(game: Game, limits: Limits = {}): Analysis {
  const { nodes, shouldStop } = readLimits(limits);
  if (isOver(game)) throw new EntrapError(gameOver(game));
  if (nodes === undefined && !shouldStop) return analyzeWithin(game, DEFAULT_NODES);
  const context = newContext(game, new Budget(nodes ?? Infinity, shouldStop));
  return conclude(context, new Analyst(context));
}

/** Looks at `nodes` positions, or at all that a proof takes when few cells are left. */
export function analyzeWithin(game: Game, nodes: number): Analysis {
  const context = newContext(game, new Budget(Infinity, undefined));
  const analyst = new Analyst(context);
  if (analyst.liveCells > ALWAYS_SOLVED) context.budget.limit = nodes;
  return conclude(context, analyst);
}

function conclude(context: Context, analyst: Analyst): Analysis {
  analyst.run();
  const { move, outcome, depth } = analyst;
  const line = expectedLine(context, move, outcome).map(placeOf);
  return { move: placeOf(move), outcome, line, depth, nodes: context.budget.nodes };
}
