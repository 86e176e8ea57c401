import { show } from '@lab/validate';
import { rollDice } from './dice.ts';
import { PigError, readWhole } from './errors.ts';
import { gameAt, gameOver, holdWins, isOver, play } from './game.ts';
import type { Game, Move, Strategy } from './types.ts';

/**
 * The strategy that holds at a turn total of `points` or more, and whenever holding wins.
 * `Infinity` holds only to win.
 * @throws `invalid-options` unless `points` is a whole number or `Infinity`.
 */
export function holdAt(points: number): Strategy {
  if (points !== Infinity) readWhole('The points to hold at', points, 0, Infinity);
  return (game) => (game.turnTotal >= points || holdWins(game) ? 'hold' : 'roll');
}

function rejectStrategy(game: Game, fault: string, options?: { cause: unknown }): never {
  const position = `scores ${asSeenByMover(game).scores.join(' to ')} with a turn total of ${game.turnTotal}`;
  const message = `At ${position}, the strategy ${fault}`;
  throw new PigError({ code: 'invalid-strategy', message }, options);
}

/** A copy of the game with the seats rotated, so that the player to move is player 0. */
function asSeenByMover(game: Game): Game {
  const { scores, current, turnTotal } = game;
  const rotated =
    current === 0 ? scores.slice() : [...scores.slice(current), ...scores.slice(0, current)];
  return gameAt(game, rotated, 0, turnTotal);
}

/** Asks a strategy, which is anyone's code: it gets a copy of the game, and its answer is checked. */
export function decide(strategy: Strategy, game: Game): 'roll' | 'hold' {
  let answer: unknown;
  try {
    answer = strategy(asSeenByMover(game));
  } catch (cause) {
    if (cause instanceof PigError && cause.code === 'wrong-game') throw cause;
    if (typeof strategy !== 'function')
      rejectStrategy(game, `is ${show(strategy)}, not a function.`);
    rejectStrategy(game, `threw: ${cause instanceof Error ? cause.message : show(cause)}`, {
      cause,
    });
  }
  if (answer === 'roll' || answer === 'hold') return answer;
  const given = answer instanceof Promise ? 'a promise' : show(answer);
  return rejectStrategy(game, `answered ${given}, not "roll" or "hold".`);
}

/**
 * Plays the rest of the current turn. The strategy is asked only when there is a choice, and sees
 * itself as player 0. Where holding wins, the turn holds without asking, so one strategy serves both
 * ways of winning. The game that is returned keeps its seats.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @returns The game afterwards, and the moves that led there.
 * @throws `game-over`, or `invalid-strategy` if the strategy throws or answers something else.
 */
export function takeTurn(
  game: Game,
  strategy: Strategy,
  random: () => number,
): { readonly game: Game; readonly moves: readonly Move[] } {
  if (isOver(game)) throw new PigError(gameOver(game));
  const moves: Move[] = [];
  let now = game;
  do {
    const holds = holdWins(now) || (now.turnTotal > 0 && decide(strategy, now) === 'hold');
    const move = holds ? 'hold' : rollDice(now, random);
    moves.push(move);
    now = play(now, move);
  } while (now.turnTotal > 0);
  return { game: now, moves };
}
