import { isRecord, isWhole, show, unknownKey } from '@lab/validate';
import { BOARDSIZE, cellOf, neighbours, placeOf } from './board.ts';
import { EntrapError, type Refusal } from './errors.ts';
import type { Game, Move, Side } from './types.ts';

export const MAX_CHEATS = 48;

/** Whose turn it is; in a finished game, who is entrapped. */
export function toMove(game: Game): Side {
  return (game.turnCtr % 2 === 0) === game.computerFirst ? 'computer' : 'player';
}

export function opponentOf(side: Side): Side {
  return side === 'player' ? 'computer' : 'player';
}

/** The cells next to the piece that is to move, blocked or not. */
function withinReach(game: Game): readonly number[] {
  const piece = toMove(game) === 'player' ? game.player : game.computer;
  return neighbours(cellOf(piece), game.movement);
}

/** The steps open to the side to move, in row-major order. Cheats are not listed. */
export function legalMoves(game: Game): readonly Move[] {
  const steps: Move[] = [];
  for (const cell of withinReach(game)) if (!game.grid[cell]) steps.push(placeOf(cell));
  return steps;
}

/** Whether the side to move has no step. A cheat cannot rescue it. */
export function isOver(game: Game): boolean {
  return withinReach(game).every((cell) => game.grid[cell]);
}

/** The side that entrapped the other, or `undefined` until the end. */
export function winner(game: Game): Side | undefined {
  return isOver(game) ? opponentOf(toMove(game)) : undefined;
}

export function gameOver(game: Game): Refusal {
  return { code: 'game-over', message: `The game is over: the ${toMove(game)} is entrapped.` };
}

export function isMove(move: unknown): move is Move {
  return (
    isRecord(move) &&
    isWhole(move.row, 0, BOARDSIZE - 1) &&
    isWhole(move.col, 0, BOARDSIZE - 1) &&
    (move.cheat === undefined || typeof move.cheat === 'boolean') &&
    // A piece is a `Move` to TypeScript, so it must be one here too.
    unknownKey(move, ['row', 'col', 'cheat', 'symbol']) === undefined
  );
}

export function notAMove(move: unknown): Refusal {
  const message = `A move is { row, col, cheat? } with whole numbers from 0 to 9, not ${show(move)}.`;
  return { code: 'invalid-move', message };
}

function checkCheat(game: Game): Refusal | undefined {
  if (toMove(game) === 'computer') {
    return { code: 'cannot-cheat', message: 'Only the player may cheat; the computer must step.' };
  }
  if (game.cheatCtr < MAX_CHEATS) return undefined;
  return { code: 'cannot-cheat', message: `All ${MAX_CHEATS} cheats are used; take a step.` };
}

function checkCell(game: Game, move: Move): Refusal | undefined {
  const cell = cellOf(move);
  if (!game.grid[cell] && (move.cheat || withinReach(game).includes(cell))) return undefined;
  const name = ({ row, col }: Move): string => `${row}${col}`;
  const open = `The open steps are ${legalMoves(game).map(name).join(', ')}.`;
  return game.grid[cell]
    ? { code: 'blocked', message: `Cell ${name(move)} is blocked. ${open}` }
    : { code: 'not-adjacent', message: `Cell ${name(move)} is more than one step away. ${open}` };
}

/** Why `move` cannot be played, or `undefined` if it can. Never throws. */
export function check(game: Game, move: unknown): Refusal | undefined {
  if (isOver(game)) return gameOver(game);
  if (!isMove(move)) return notAMove(move);
  return (move.cheat ? checkCheat(game) : undefined) ?? checkCell(game, move);
}

/**
 * The game after a step or a cheat. The cell left behind stays blocked.
 * @throws what {@link check} reports.
 */
export function play(game: Game, move: Move): Game {
  const refusal = check(game, move);
  if (refusal) throw new EntrapError(refusal);
  const side = toMove(game);
  const cell = Math.abs(cellOf(move)); // JSON has no -0
  const { movement, player, computer, computerFirst } = game;
  const grid = game.grid.slice();
  grid[cell] = true;
  const { row, col } = placeOf(cell);
  return {
    movement,
    grid,
    player: side === 'player' ? { row, col, symbol: player.symbol } : player,
    computer: side === 'computer' ? { row, col, symbol: computer.symbol } : computer,
    computerFirst,
    turnCtr: game.turnCtr + 1,
    cheatCtr: game.cheatCtr + (move.cheat ? 1 : 0),
  };
}
