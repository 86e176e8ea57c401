import { BOARDSIZE, CELLS, placeOf, SYMBOLS } from './board.ts';
import { EntrapError, readChance, readRecord } from './errors.ts';
import { gameOver, legalMoves } from './game.ts';
import { readMovement } from './options.ts';
import type { Game, Move, Movement, Side } from './types.ts';

const fairStarts: Partial<Record<Movement, number[][]>> = {};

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
  return piecesAt(player, (player + 1 + draw(random, CELLS - 1)) % CELLS);
}

function piecesAt(player: number, computer: number): Pick<Game, Side> {
  return {
    player: { ...placeOf(player), symbol: SYMBOLS.player },
    computer: { ...placeOf(computer), symbol: SYMBOLS.computer },
  };
}

/** The cells on which a rival would start fairly against a piece on `cell`. */
function fairRivals(cell: number, movement: Movement): number[] {
  const middle = (BOARDSIZE - 1) / 2;
  const offCentre = ({ row, col }: Move): number[] => [
    Math.abs(row - middle),
    Math.abs(col - middle),
  ];
  const own = placeOf(cell);
  const [down, across] = offCentre(own);
  return [...new Array(CELLS).keys()].filter((other) => {
    const rival = placeOf(other);
    const [rivalDown, rivalAcross] = offCentre(rival);
    const isAsCentral = down ** 2 + across ** 2 === rivalDown ** 2 + rivalAcross ** 2;
    const isMirrored = down === rivalDown && across === rivalAcross;
    const isSameColour = (own.row + own.col + rival.row + rival.col) % 2 === 0;
    return isAsCentral && !isMirrored && (movement === 'king' || !isSameColour);
  });
}

/**
 * Two pieces for `newGame`, placed so that the start does not decide the game: equally far from the
 * centre, not each other's mirror image, and with orthogonal steps on opposite colours. Each such
 * start is as likely as another.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @throws `invalid-options`
 */
export function fairStart(
  random: () => number,
  options: { readonly movement?: Movement | undefined } = {},
): Pick<Game, Side> {
  const movement = readMovement(readRecord('options', options, ['movement']).movement);
  const starts = (fairStarts[movement] ??= [...new Array(CELLS).keys()].flatMap((cell) =>
    fairRivals(cell, movement).map((rival) => [cell, rival]),
  ));
  const [player, computer] = starts[draw(random, starts.length)];
  return piecesAt(player, computer);
}
