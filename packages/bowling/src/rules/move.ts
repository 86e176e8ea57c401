import { isRecord, isWhole, show, unknownKey } from '@lab/validate';
import type { Refusal } from './errors.ts';
import { PINS, type Lane } from './lane.ts';
import { inOrder, pinsFaced } from './pins.ts';
import { isSplit } from './splits.ts';
import type { Game, Move, Scoring } from './types.ts';

/** A move that says how many pins fell, and not which. */
export type Count = Exclude<Move, { readonly standing: readonly number[] }>;

export function gameOver(scoring: Scoring): Refusal {
  const why = scoring === 'current-frame' ? ' (current-frame scoring has no fill balls)' : '';
  return { code: 'game-over', message: `Frame 10 is complete${why}, so no more balls count.` };
}

export function refuse(lane: Lane, code: Refusal['code'], cause: string): Refusal {
  return { code, message: `Frame ${lane.frame}: ${cause}.` };
}

export function pinsOf(lane: Lane, move: Move): number {
  if (move === 'foul') return 0;
  if (typeof move === 'number') return move || 0; // JSON has no -0
  return move.standing ? lane.standing - move.standing.length : move.pins || 0;
}

export function leavesSplit(lane: Lane, move: Move): boolean {
  if (typeof move !== 'object') return false;
  return move.standing ? lane.fresh && isSplit(move.standing) : move.split === true;
}

/** A game's `standing` once `move` is added to it, or `undefined` while every ball is a count. */
export function standingAfter({ rolls, standing }: Game, move: Move): Game['standing'] {
  const left = typeof move === 'object' && move.standing ? inOrder(move.standing) : null;
  if (!left && !standing) return undefined;
  return [...(standing ?? rolls.map(() => null)), left];
}

function isCount(move: unknown): move is Count {
  if (isWhole(move, 0, PINS) || move === 'foul') return true;
  return (
    isRecord(move) &&
    isWhole(move.pins, 0, PINS) &&
    (move.split === undefined || typeof move.split === 'boolean') &&
    unknownKey(move, ['pins', 'split']) === undefined
  );
}

function checkCount(lane: Lane, move: Count): Refusal | undefined {
  const pins = pinsOf(lane, move);
  if (pins > lane.standing) {
    const cause = `${pins} pins is too many, with only ${lane.standing} standing`;
    return refuse(lane, 'too-many-pins', cause);
  }
  if (leavesSplit(lane, move) && !(lane.fresh && pins <= PINS - 2)) {
    const rule = 'only the first ball at a rack can be, with two or more pins left';
    return refuse(lane, 'invalid-move', `this ${pins} cannot be a split: ${rule}`);
  }
  return undefined;
}

/** Why `left` cannot be what is left of `count` pins, which are `faced` if that is known. */
function faultOfLeave(
  left: unknown,
  count: number,
  faced: readonly number[] | null,
): string | undefined {
  if (!Array.isArray(left)) return `standing is a list of pins, not ${show(left)}`;
  const seen = new Set<number>();
  for (const pin of left as unknown[]) {
    if (!isWhole(pin, 1, PINS)) return `pins are numbered 1 to ${PINS}, so ${show(pin)} is none`;
    if (seen.has(pin)) return `pin ${pin} is given twice`;
    if (faced && !faced.includes(pin)) return `pin ${pin} is already down`;
    seen.add(pin);
  }
  return seen.size > count ? `${seen.size} pins cannot be left` : undefined;
}

function checkLeave(game: Game, lane: Lane, left: unknown): Refusal | undefined {
  const faced = pinsFaced(game, lane);
  const fault = faultOfLeave(left, lane.standing, faced);
  if (fault === undefined) return undefined;
  const stand = faced ? `standing now: ${faced.join(', ')}` : `only ${lane.standing} standing`;
  return refuse(lane, 'invalid-move', `${fault} (${stand})`);
}

/** Why `move` cannot be the next ball of `game`, which has come to `lane`. */
export function checkMove(game: Game, lane: Lane, move: unknown): Refusal | undefined {
  if (isCount(move)) return checkCount(lane, move);
  if (isRecord(move) && move.standing !== undefined && unknownKey(move, ['standing']) === undefined)
    return checkLeave(game, lane, move.standing);
  const others = typeof move === 'number' ? '' : `, "foul", { pins, split } or { standing }`;
  const wanted = `a whole number of pins from 0 to ${lane.standing}${others}`;
  return refuse(lane, 'invalid-move', `a ball is ${wanted}, not ${show(move)}`);
}
