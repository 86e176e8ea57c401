// Shorter games that keep something of a longer one, for shrinking to try.
import { cellOf, placeOf } from '../rules/board.ts';
import { opponentOf, play, toMove } from '../rules/game.ts';
import { newGame } from '../rules/options.ts';
import type { Game, Side } from '../rules/types.ts';
import { jump, walk } from './strategies.ts';
import { walkingPlan, follow, type Played } from './plans.ts';

/** The first `length` moves. */
export function cut(start: Game, played: Played, length: number): Played {
  if (length >= played.moves.length) return played;
  const moves = played.moves.slice(0, length);
  return { game: moves.reduce(play, newGame(start)), moves };
}

/** Plays again with both pieces heading straight for where they ended. */
export function straighten(start: Game, { game: end, moves }: Played): Played {
  const strategy = end.cheatCtr > start.cheatCtr ? jump : walk;
  const [player, computer] = [end.player, end.computer].map((piece) => placeOf(cellOf(piece)));
  return follow(start, { turns: moves.length, strategy, legs: [{ turns: 1, player, computer }] });
}

/** Has `side` walk straight to where the piece to move ended, if that gets there sooner. */
export function walkDirectly(start: Game, played: Played, side: Side): Played {
  const place = played.game[toMove(played.game)];
  const direct = follow(start, walkingPlan(side, place, start[opponentOf(side)]));
  return direct.moves.length < played.moves.length ? direct : played;
}
