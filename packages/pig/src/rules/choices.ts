// The game as a bot or a client plays it: a seat decides whether to roll, and never how the dice fall.
import { show } from '@lab/validate';
import { rollDice } from './dice.ts';
import { fail, PigError } from './errors.ts';
import { check, gameOver, isOver, legalMoves, play, winner } from './game.ts';
import type { Game, Move } from './types.ts';

/** What a player decides. The dice are left to chance. */
export type Choice = 'roll' | 'hold';

/** The index of the player to move, or `undefined` once the game is over. */
export function seatToMove(game: Game): number | undefined {
  return isOver(game) ? undefined : game.current;
}

/** Whether `play` would take `move`. Any dice are legal, so give a stranger's input to {@link act}. */
export function isLegal(game: Game, move: unknown): move is Move {
  return check(game, move) === undefined;
}

/** `'roll'`, then `'hold'` if there are points to bank. It is empty once the game is over. */
export function choices(game: Game): Choice[] {
  if (isOver(game)) return [];
  return isLegal(game, 'hold') ? ['roll', 'hold'] : ['roll'];
}

function requireChoice(game: Game, choice: unknown): asserts choice is Choice {
  if (isOver(game)) throw new PigError(gameOver(game));
  if (choice === 'roll') return;
  if (choice !== 'hold') fail('invalid-move', `A choice is "roll" or "hold", not ${show(choice)}.`);
  const refusal = check(game, choice);
  if (refusal) throw new PigError(refusal);
}

/**
 * What a choice may lead to: the hold itself, or each of the 36 (or 6) equally likely rolls.
 * @throws what {@link act} does.
 */
export function outcomes(game: Game, choice: Choice): { move: Move; chance: number }[] {
  requireChoice(game, choice);
  if (choice === 'hold') return [{ move: choice, chance: 1 }];
  const rolls = legalMoves(game).filter((move) => move !== 'hold');
  return rolls.map((move) => ({ move, chance: 1 / rolls.length }));
}

/**
 * Carries out a choice from anyone: holds, or rolls as `rollDice` does.
 * @param random - Gives a number in [0, 1), as `Math.random` does. Only a roll that is allowed calls it.
 * @returns The game afterwards, and the move to record.
 * @throws `game-over`, `nothing-to-hold`, or `invalid-move` for dice or anything else that is no choice.
 */
export function act(game: Game, choice: unknown, random: () => number): { game: Game; move: Move } {
  requireChoice(game, choice);
  const move = choice === 'hold' ? choice : rollDice(game, random);
  return { game: play(game, move), move };
}

/** By seat, 1 for the winner and 0 for the rest, or `undefined` until the game is over. */
export function payoffs(game: Game): number[] | undefined {
  const won = winner(game);
  return won === undefined ? undefined : game.scores.map((_, seat) => (seat === won ? 1 : 0));
}
