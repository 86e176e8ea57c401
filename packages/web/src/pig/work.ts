// What Pig asks of the worker.
import { isOver, type Game, type Move } from '@lab/pig';
import { findMistakes, firstHolds, solve } from '@lab/pig/solver';
import type { Advice, Mistake, Solution } from '@lab/pig/solver';
import { onProgress } from '../worker/progress.ts';
import type { Rules } from './kept.ts';

export interface Odds {
  /** The first seat's chance of winning, in each position. */
  readonly chances: readonly number[];
  /** For the last position, unless the game is over. */
  readonly advice: Advice | null;
  readonly mistakes: readonly Mistake[];
}

let last: (Rules & { readonly solution: Solution }) | undefined;

function solutionFor({ variant, goal }: Rules): Solution {
  if (last?.variant !== variant || last.goal !== goal)
    last = { variant, goal, solution: solve({ variant, goal, onProgress }) };
  return last.solution;
}

/** Solving can take seconds, so it is a job of its own, which a move does not start again. */
export function prepare(rules: Rules): void {
  solutionFor(rules);
}

export function oddsOf(positions: readonly Game[], moves: readonly Move[]): Odds {
  const [start, now] = [positions[0], positions[moves.length]];
  const solution = solutionFor(start);
  const chanceIn = (game: Game): number => Math.abs(game.current - solution.winProbability(game));
  return {
    chances: positions.map(chanceIn),
    advice: isOver(now) ? null : solution.advise(now),
    mistakes: isOver(now) ? findMistakes(start, moves, solution) : [],
  };
}

/** Where optimal play first holds, at `score * goal + opponent`; 0 is never. A million of these copy at once. */
export function policyOf({ variant, goal }: Rules): Uint16Array {
  const holds = firstHolds(solutionFor({ variant, goal }).strategy, { variant, goal, onProgress });
  return Uint16Array.from(holds.flat(), (total) => total ?? 0);
}
