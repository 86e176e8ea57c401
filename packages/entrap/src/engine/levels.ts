import { randomMove } from '../rules/chance.ts';
import { readChance, reject } from '../rules/errors.ts';
import type { Game, Move } from '../rules/types.ts';
import { analyze } from './analyze.ts';

/** How well the computer plays, from the course's `random` mover up. */
export type Level = 'random' | 'easy' | 'hard' | 'expert';

/**
 * Budgets are in nodes, not time, so that a seeded game repeats. Without its slips even the easy
 * level would find the mirror, and never lose.
 */
const LEVELS = {
  easy: { slips: 0.4, nodes: 20 },
  hard: { slips: 0.06, nodes: 10_000 },
  expert: { slips: 0, nodes: undefined },
} as const;

/**
 * The step that the computer takes at a level, for the side to move. The same numbers from `random`
 * give the same step on any machine.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @throws `game-over`, or `invalid-options` for an unknown level.
 */
export function chooseMove(game: Game, level: Level, random: () => number): Move {
  if (level === 'random') return randomMove(game, random);
  if (typeof level !== 'string' || !Object.hasOwn(LEVELS, level)) {
    reject('level', level, '"random", "easy", "hard" or "expert"');
  }
  const { slips, nodes } = LEVELS[level];
  return readChance(random) < slips ? randomMove(game, random) : analyze(game, { nodes }).move;
}
