// Which pins stand, for games whose balls were given pin by pin.
import { PINS, type Lane } from './lane.ts';
import type { Game } from './types.ts';

export const FULL_RACK: readonly number[] = /* @__PURE__ */ Array.from(
  { length: PINS },
  (_, index) => index + 1,
);

export function inOrder(pins: readonly number[]): number[] {
  return pins.toSorted((a, b) => a - b);
}

/** The pins that the next ball faces on `lane`, or `null` if the ball before it was only counted. */
export function pinsFaced({ rolls, fouls, standing }: Game, lane: Lane): readonly number[] | null {
  // After a foul the rack is set again.
  if (lane.fresh || fouls.at(-1) === rolls.length - 1) return FULL_RACK;
  return standing?.at(-1) ?? null;
}
