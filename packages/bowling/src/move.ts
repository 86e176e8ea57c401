import { isRecord, isWhole, show, unknownKey } from '@lab/validate';
import type { Refusal } from './errors.ts';
import { PINS, type Lane } from './lane.ts';
import type { Move, Scoring } from './types.ts';

export function gameOver(scoring: Scoring): Refusal {
  const why = scoring === 'current-frame' ? ' (current-frame scoring has no fill balls)' : '';
  return { code: 'game-over', message: `Frame 10 is complete${why}, so no more balls count.` };
}

export function refuse(lane: Lane, code: Refusal['code'], cause: string): Refusal {
  return { code, message: `Frame ${lane.frame}: ${cause}.` };
}

function isMove(move: unknown): move is Move {
  if (move === 'foul' || isWhole(move, 0, PINS)) return true;
  return (
    isRecord(move) &&
    isWhole(move.pins, 0, PINS) &&
    (move.split === undefined || typeof move.split === 'boolean') &&
    unknownKey(move, ['pins', 'split']) === undefined
  );
}

export function pinsOf(move: Move): number {
  if (move === 'foul') return 0;
  return (typeof move === 'number' ? move : move.pins) || 0; // JSON has no -0
}

export function marksSplit(move: Move): boolean {
  return typeof move === 'object' && move.split === true;
}

export function checkMove(lane: Lane, move: unknown): Refusal | undefined {
  if (!isMove(move)) {
    const others = typeof move === 'number' ? '' : `, "foul" or { pins, split }`;
    const wanted = `a whole number of pins from 0 to ${lane.standing}${others}`;
    return refuse(lane, 'invalid-move', `a ball is ${wanted}, not ${show(move)}`);
  }
  const pins = pinsOf(move);
  if (pins > lane.standing) {
    const cause = `${pins} pins is too many, with only ${lane.standing} standing`;
    return refuse(lane, 'too-many-pins', cause);
  }
  if (marksSplit(move) && !(lane.fresh && pins <= PINS - 2)) {
    const rule = 'only the first ball at a rack can be, with two or more pins left';
    return refuse(lane, 'invalid-move', `this ${pins} cannot be a split: ${rule}`);
  }
  return undefined;
}
