// Shorter games that keep something of a longer one, for shrinking to try.
import { cellOf, placeOf } from '../board.ts';
import { opponentOf, play, toMove } from '../game.ts';
import { newGame } from '../options.ts';
import type { Game, Side } from '../types.ts';
import { jump, walk } from './manners.ts';
import { errand, follow, type Played } from './plans.ts';

/** The first `length` moves. */
export function cut(start: Game, played: Played, length: number): Played {
  if (length >= played.moves.length) return played;
  const moves = played.moves.slice(0, length);
  return { game: moves.reduce(play, newGame(start)), moves };
}

/** Plays again with both pieces heading straight for where they ended. */
export function straighten(start: Game, { game: end, moves }: Played): Played {
  const manner = end.cheatCtr > start.cheatCtr ? jump : walk;
  const [player, computer] = [end.player, end.computer].map((piece) => placeOf(cellOf(piece)));
  return follow(start, { turns: moves.length, manner, legs: [{ turns: 1, player, computer }] });
}

/** Has `side` walk straight to where the piece to move ended, if that gets there sooner. */
export function hurry(start: Game, played: Played, side: Side): Played {
  const place = played.game[toMove(played.game)];
  const direct = follow(start, errand(side, place, start[opponentOf(side)]));
  return direct.moves.length < played.moves.length ? direct : played;
}
