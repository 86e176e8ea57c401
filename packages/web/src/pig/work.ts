// What Pig asks of the worker.
import { isOver, type Game, type Move } from '@lab/pig';
import { findMistakes, firstHolds, holdRanges, solve } from '@lab/pig/solver';
import type { Advice, HoldRange, Mistake, Solution } from '@lab/pig/solver';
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

function solved({ variant, goal }: Rules): Solution | undefined {
  return last?.variant === variant && last.goal === goal ? last.solution : undefined;
}

function solutionFor({ variant, goal }: Rules): Solution {
  const solution = solved({ variant, goal }) ?? solve({ variant, goal, onProgress });
  last = { variant, goal, solution };
  return solution;
}

/** Solving can take seconds, so it is a job of its own, which a move does not start again. */
export function prepare(rules: Rules): void {
  solutionFor(rules);
}

/** Gives `null` unless the game is prepared, as it no longer is once any job has been stopped. */
export function oddsOf(positions: readonly Game[], moves: readonly Move[]): Odds | null {
  const [start, now] = [positions[0], positions[moves.length]];
  const solution = solved(start);
  if (!solution) return null;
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

/** The game comes back with its answer, so that the two are never shown apart. */
export function holdsIn(game: Game): { game: Game; ranges: HoldRange[] } {
  return { game, ranges: holdRanges(solutionFor(game).strategy, game) };
}
