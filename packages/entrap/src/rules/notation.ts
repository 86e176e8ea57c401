import { show } from '@lab/validate';
import { EntrapError, fail } from './errors.ts';
import { isMove, notAMove } from './game.ts';
import type { Move } from './types.ts';

/**
 * Reads a row digit and a column digit: `34`, `3 4` or `3,4`. Any third character but a space
 * makes it a cheat: `34*`.
 * @throws `invalid-move`
 */
export function parseMove(text: string): Move {
  const match = typeof text === 'string' && /^(\d)\s*(?:,\s*)?(\d)(\S?)$/u.exec(text.trim());
  if (!match) {
    const wanted = 'a row digit and a column digit, like 34, or 34* to cheat';
    fail('invalid-move', `${show(text)} is not a move. Give ${wanted}.`);
  }
  const step = { row: Number(match[1]), col: Number(match[2]) };
  return match[3] ? { ...step, cheat: true } : step;
}

/**
 * Writes a move, or where a piece stands, as `34`, or `34*` for a cheat.
 * @throws `invalid-move`
 */
export function formatMove(move: Move): string {
  if (!isMove(move)) throw new EntrapError(notAMove(move));
  return `${move.row}${move.col}${move.cheat ? '*' : ''}`;
}
