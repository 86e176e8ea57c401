import type { Rules } from './rules.ts';

/**
 * How a player plays a turn against one opposing score. Their own scores come from the top down.
 *
 * A turn's worth is a straight line in its fallback: the chance that one roll shows a 1 and the
 * game is won all the same. Every roll runs that risk once, so the slope is the number of rolls.
 */
export interface Planner {
  /** Sets the three numbers below, given the opponent's chances against all higher scores. */
  plan(score: number, fallback: number, rivalChances: Float64Array): void;
  /** The chance of winning by way of a hold, or by reaching the goal in this turn. */
  readonly base: number;
  /** The expected number of rolls. */
  readonly rolls: number;
  /** How far the fallback may move before another plan could be better. */
  readonly leeway: number;
}

/** One player, as the solver sees them. Its tables go by own score, then by opposing score. */
export interface Seat {
  /** One for each opposing score. */
  readonly planners: readonly Planner[];
  /** The chance of winning from the start of a turn. */
  readonly chances: readonly Float64Array[];
  /** How far each chance has shifted in this pass, with zeros past the last row and column. */
  readonly shifts: readonly Float64Array[];
}

export function newSeat({ goal }: Rules, planners: readonly Planner[]): Seat {
  const table = (size: number): Float64Array[] => {
    const cells = new Float64Array(size * size);
    return Array.from({ length: size }, (_, row) => cells.subarray(row * size, (row + 1) * size));
  };
  return { planners, chances: table(goal), shifts: table(goal + 1) };
}
