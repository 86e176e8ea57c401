// The game as a bot or a client plays it: a seat picks a step, and nobody cheats.
import { EntrapError, fail } from './errors.ts';
import { check, isMove, isOver, legalMoves, play, toMove, winner } from './game.ts';
import type { Game, Move, Side } from './types.ts';

/** The cell to step to. */
export type Choice = Pick<Move, 'row' | 'col'>;

const SEATS: readonly Side[] = ['player', 'computer'];

/** 0 if the player is to move, 1 if the computer is, or `undefined` once the game is over. */
export function seatToMove(game: Game): number | undefined {
  return isOver(game) ? undefined : SEATS.indexOf(toMove(game));
}

/** Whether `play` would take `move`. A cheat may be legal, so give a stranger's input to {@link act}. */
export function isLegal(game: Game, move: unknown): move is Move {
  return check(game, move) === undefined;
}

/** The steps open to the side to move, in row-major order. It is empty once the game is over. */
export function choices(game: Game): Choice[] {
  return legalMoves(game).slice();
}

/** The step that `choice` asks for, in an object of our own. */
function readStep(game: Game, choice: unknown): Move {
  if (isMove(choice) && choice.cheat && !isOver(game)) fail('invalid-move', 'Nobody may cheat.');
  const refusal = check(game, choice);
  if (refusal) throw new EntrapError(refusal);
  const { row, col } = choice as Move;
  return { row: row || 0, col: col || 0 }; // JSON has no -0
}

/**
 * The step itself, with a chance of 1: Entrap has no dice.
 * @throws what {@link act} does.
 */
export function outcomes(game: Game, choice: Choice): { move: Move; chance: number }[] {
  return [{ move: readStep(game, choice), chance: 1 }];
}

/**
 * Carries out a step from anyone.
 * @param random - Never called. It is taken so that one program can play every game.
 * @returns The game afterwards, and the move to record: a new `{ row, col }`.
 * @throws `invalid-move` for a cheat, or what `check` reports.
 */
export function act(game: Game, choice: unknown, random?: () => number): { game: Game; move: Move };
export function act(game: Game, choice: unknown): { game: Game; move: Move } {
  const move = readStep(game, choice);
  return { game: play(game, move), move };
}

/** `[1, 0]` if the player has won, `[0, 1]` if the computer has, or `undefined` until the end. */
export function payoffs(game: Game): number[] | undefined {
  const won = winner(game);
  return won === undefined ? undefined : SEATS.map((side) => (side === won ? 1 : 0));
}
