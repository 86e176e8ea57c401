import { EntrapError, readRecord, readWhole, reject } from '../rules/errors.ts';
import { gameOver, isOver } from '../rules/game.ts';
import type { Game } from '../rules/types.ts';
import { Budget } from './budget.ts';
import { Position } from './position.ts';
import { Territory } from './territory.ts';

/** When to stop searching: at whichever comes first. With neither, after about a second's work. */
export interface Limits {
  /** The most positions to look at. The answer then depends on the arguments alone. */
  readonly nodes?: number | undefined;
  /** Asked many times a millisecond, so that you can bring a clock. */
  readonly shouldStop?: (() => boolean) | undefined;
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

/** Allows `nodes` positions, or all that a proof takes when few cells are left. */
export function budgetWithin(game: Game, nodes: number): Budget {
  const { free, mover, waiter, diagonals } = new Position(game);
  const territory = new Territory();
  territory.divide(free, mover, waiter, diagonals);
  return new Budget(territory.live.count() > ALWAYS_SOLVED ? nodes : Infinity, undefined);
}

/** Checks a caller's arguments, and gives the budget that they ask for. */
export function budgetFor(game: Game, limits: Limits): Budget {
  const { nodes, shouldStop } = readLimits(limits);
  if (isOver(game)) throw new EntrapError(gameOver(game));
  if (nodes === undefined && !shouldStop) return budgetWithin(game, DEFAULT_NODES);
  return new Budget(nodes ?? Infinity, shouldStop);
}
