import { isRecord } from '@lab/validate';
import { readList, reject } from '../rules/errors.ts';
import { holdWins, play } from '../rules/game.ts';
import type { Game, Move } from '../rules/types.ts';
import type { Solution } from './solution.ts';

/** A choice that differed from optimal play. */
export interface Mistake {
  /** The seat that chose. */
  readonly player: number;
  /** By seat, as is the game's. */
  readonly scores: readonly number[];
  readonly turnTotal: number;
  readonly chose: 'roll' | 'hold';
  readonly best: 'roll' | 'hold';
  /** The chance of winning that it cost, from 0 to 1. */
  readonly cost: number;
}

/** Choices that are closer than the solver's accuracy are equally good. */
const EQUAL = 1e-9;

/**
 * Both players' mistakes, in order, as `moves` are played from `start`.
 * @throws `invalid-options`, `wrong-game` if the solution is for another game, or what `play` throws.
 */
export function findMistakes(start: Game, moves: readonly Move[], solution: Solution): Mistake[] {
  readList('moves', moves);
  if (!isRecord(solution) || typeof solution.advise !== 'function')
    reject('solution', solution, 'what solve gives');
  const mistakes: Mistake[] = [];
  let game = start;
  for (const move of moves) {
    const { current: player, scores, turnTotal } = game;
    const { action: best, roll, hold } = solution.advise(game);
    const chose = move === 'hold' ? 'hold' : 'roll';
    const cost = chose === best || hold === null ? 0 : Math.abs(roll - hold);
    const spurnedWin = chose === 'roll' && holdWins(game);
    if (cost > EQUAL || spurnedWin) mistakes.push({ player, scores, turnTotal, chose, best, cost });
    game = play(game, move);
  }
  return mistakes;
}
