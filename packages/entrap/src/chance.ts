import { CELLS, placeOf, SYMBOLS } from './board.ts';
import { EntrapError, readChance } from './errors.ts';
import { gameOver, legalMoves } from './game.ts';
import type { Game, Move, Side } from './types.ts';

function draw(random: () => number, count: number): number {
  return Math.floor(readChance(random) * count);
}

/**
 * One of the legal steps, each as likely as the others.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @throws `game-over`
 */
export function randomMove(game: Game, random: () => number): Move {
  const steps = legalMoves(game);
  if (steps.length === 0) throw new EntrapError(gameOver(game));
  return steps[draw(random, steps.length)];
}

/**
 * The two pieces on two different cells, for `newGame`.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 */
export function randomStart(random: () => number): Pick<Game, Side> {
  const player = draw(random, CELLS);
  const computer = (player + 1 + draw(random, CELLS - 1)) % CELLS;
  return {
    player: { ...placeOf(player), symbol: SYMBOLS.player },
    computer: { ...placeOf(computer), symbol: SYMBOLS.computer },
  };
}
