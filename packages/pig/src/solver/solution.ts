import { fail, PigError } from '../rules/errors.ts';
import { gameOver, holdWins, isOver } from '../rules/game.ts';
import type { Game, Strategy } from '../rules/types.ts';
import type { Rules } from './rules.ts';
import type { Seat } from './seat.ts';

/** The better action for the player to move, and their chance of winning after each. */
export interface Advice {
  readonly action: 'roll' | 'hold';
  readonly roll: number;
  /** `null` at a turn total of 0, where holding is not allowed. */
  readonly hold: number | null;
}

/**
 * Optimal play for two, at one variant and goal, and for both ways of winning. Each function throws
 * `wrong-game` for a game of another variant, goal or number of players.
 */
export interface Solution {
  readonly strategy: Strategy;
  /** The chance that the player to move wins. In a finished game that is the winner, so it is 1. */
  readonly winProbability: (game: Game) => number;
  /** @throws `game-over` */
  readonly advise: (game: Game) => Advice;
}

function requireSameGame(game: Game, { variant, goal }: Rules): void {
  if (game.variant === variant && game.goal === goal && game.scores.length === 2) return;
  const given = `${game.variant} to ${game.goal} with ${game.scores.length} players`;
  fail('wrong-game', `This solution is for ${variant} to ${goal} with 2 players, not ${given}.`);
}

/** Rounding can carry a near-certainty a hair past 0 or 1. */
export function asProbability(chance: number): number {
  return Math.min(Math.max(chance, 0), 1);
}

/**
 * The best play against an opponent with the given chances at the start of their turns. Chances
 * within a turn are not stored: one sweep down from the goal finds them when they are asked for.
 */
export function solutionAgainst({ chances }: Seat, rules: Rules): Solution {
  const { goal, bust, wipeOut, least, most, adds } = rules;
  const byRolling = new Float64Array(goal);
  const atBest = new Float64Array(goal + most).fill(1);
  let swept = -1;

  /** The chance that a roll shows a 1, and the game is won all the same. */
  function fallbackOf(score: number, opponent: number): number {
    return bust * (1 - chances[opponent][score]) + wipeOut * (1 - chances[opponent][0]);
  }

  function sweep(score: number, opponent: number): void {
    if (swept === opponent * goal + score) return;
    swept = opponent * goal + score;
    const theirs = chances[opponent];
    const fallback = fallbackOf(score, opponent);
    for (let total = goal - 1; total >= score; total--) {
      let roll = fallback;
      for (let extra = 0; extra < adds.length; extra++)
        roll += adds[extra] * atBest[total + least + extra];
      byRolling[total] = roll;
      atBest[total] = Math.max(roll, 1 - theirs[total]);
    }
  }

  function advise(game: Game): Advice {
    requireSameGame(game, rules);
    if (isOver(game)) throw new PigError(gameOver(game));
    const { scores, current, turnTotal } = game;
    if (holdWins(game)) {
      const roll = 1 - bust - wipeOut + fallbackOf(scores[current], scores[1 - current]);
      return { action: 'hold', roll: asProbability(roll), hold: 1 };
    }
    sweep(scores[current], scores[1 - current]);
    const total = scores[current] + turnTotal;
    const roll = asProbability(byRolling[total]);
    const hold = turnTotal > 0 ? asProbability(1 - chances[scores[1 - current]][total]) : null;
    return { action: hold !== null && hold >= roll ? 'hold' : 'roll', roll, hold };
  }

  function winProbability(game: Game): number {
    requireSameGame(game, rules);
    if (isOver(game)) return 1;
    const { roll, hold } = advise(game);
    return Math.max(roll, hold ?? 0);
  }

  return { strategy: (game) => advise(game).action, winProbability, advise };
}
