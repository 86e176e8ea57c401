import { BowlingError, type Refusal } from './errors.ts';
import { walk } from './lane.ts';
import { checkMove, gameOver, leavesSplit, pinsOf, refuse, standingAfter } from './move.ts';
import type { Game, Move } from './types.ts';

const PIN_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The pin counts that the next ball may have, from 0 up. A foul is legal whenever 0 is. */
export function legalMoves(game: Game): readonly number[] {
  const lane = walk(game);
  return lane ? PIN_COUNTS.slice(0, lane.standing + 1) : [];
}

/** Why `move` cannot be played, or `undefined` if it can. Never throws. */
export function check(game: Game, move: unknown): Refusal | undefined {
  const lane = walk(game);
  return lane ? checkMove(game, lane, move) : gameOver(game.scoring);
}

/**
 * The game after one more ball.
 * @throws what {@link check} reports.
 */
export function play(game: Game, move: Move): Game {
  const { scoring, rolls, fouls, splits } = game;
  const lane = walk(game);
  if (!lane) throw new BowlingError(gameOver(scoring));
  const refusal = checkMove(game, lane, move);
  if (refusal) throw new BowlingError(refusal);
  const next = {
    scoring,
    rolls: [...rolls, pinsOf(lane, move)],
    fouls: move === 'foul' ? [...fouls, rolls.length] : fouls,
    splits: leavesSplit(lane, move) ? [...splits, rolls.length] : splits,
  };
  const standing = standingAfter(game, move);
  return standing ? { ...next, standing } : next;
}

/** Whether the last ball has been thrown. */
export function isOver(game: Game): boolean {
  return walk(game) === null;
}

export function requireFinished(game: Game): void {
  const lane = walk(game);
  if (!lane) return;
  const cause = `the game is unfinished, with roll ${lane.roll} still to come`;
  throw new BowlingError(refuse(lane, 'unfinished', cause));
}
