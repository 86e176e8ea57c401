// The game as a bot or a client plays it: one seat, which says what each ball did.
import { BowlingError } from './errors.ts';
import { check, isOver, legalMoves, play } from './game.ts';
import { score } from './score.ts';
import type { Game, Move } from './types.ts';

/** A count of pins. */
export type Choice = number;

/** 0, the bowler's seat, or `undefined` once the game is over. */
export function seatToMove(game: Game): number | undefined {
  return isOver(game) ? undefined : 0;
}

/** Whether `play` would take `move`. */
export function isLegal(game: Game, move: unknown): move is Move {
  return check(game, move) === undefined;
}

/** The pin counts that the next ball may have, from 0 up. It is empty once the game is over. */
export function choices(game: Game): Choice[] {
  return legalMoves(game).slice();
}

/** A legal ball, in data of our own. */
function copyOf(ball: Move): Move {
  if (ball === 'foul') return ball;
  if (typeof ball === 'number') return ball || 0; // JSON has no -0
  if (ball.standing) return { standing: [...ball.standing] };
  const pins = ball.pins || 0;
  return ball.split === undefined ? { pins } : { pins, split: ball.split };
}

/**
 * The ball itself, with a chance of 1: the rules leave nothing to luck.
 * @throws what `check` reports.
 */
export function outcomes(game: Game, choice: Move): { move: Move; chance: number }[] {
  const refusal = check(game, choice);
  if (refusal) throw new BowlingError(refusal);
  return [{ move: copyOf(choice), chance: 1 }];
}

/**
 * Carries out a ball from anyone: a count of pins, or any other legal `Move`.
 * @param random - Never called. It is taken so that one program can play every game.
 * @returns The game afterwards, and the move to record, which shares nothing with `choice`.
 * @throws what `check` reports.
 */
export function act(game: Game, choice: unknown, random?: () => number): { game: Game; move: Move };
export function act(game: Game, choice: unknown): { game: Game; move: Move } {
  const ball = choice as Move; // `play` refuses whatever is not
  return { game: play(game, ball), move: copyOf(ball) };
}

/** `[score]`, or `undefined` until the game is over. */
export function payoffs(game: Game): number[] | undefined {
  return isOver(game) ? [score(game)] : undefined;
}
