// From the face that the referee wants to the number that the program must draw.

/** A die shows `count` faces, from `least` up. */
export interface Die {
  readonly least: number;
  readonly count: number;
}

export const FAIR_DIE: Die = { least: 1, count: 6 };

/** The dice that a slip in `(int) (Math.random() * 6) + 1` can make, the likeliest first. */
export const DICE: readonly Die[] = [6, 5, 7, 4, 8, 9, 10, 11, 12].flatMap((count) =>
  [1, 0, 2].map((least) => ({ least, count })),
);

/** A draw this wide is scaled down, or taken modulo something, and nothing tells which. */
const WIDE = 1000;
const MODULI = [5, 6, 7];

const isWide = (bound: number): boolean => bound > WIDE;

export function couldBeDie(bound: number): boolean {
  return isWide(bound) || DICE.some(({ count }) => count === bound);
}

/** A level is a fraction of the way through a draw's range. A face that the die lacks gets its nearest. */
export function levelOf(face: number, { least, count }: Die): number {
  return (Math.min(Math.max(face - least, 0), count - 1) + 0.5) / count;
}

export function faceAt(level: number, { least, count }: Die): number {
  return least + Math.floor(level * count);
}

/** A number below `bound`. A wide one gives the same face under `% 6` as when it is scaled. */
export function numberAt(level: number, bound: number): number {
  let number = Math.floor(level * bound);
  const agrees = (modulus: number): boolean => number % modulus === Math.floor(level * modulus);
  // 5, 6 and 7 share no factor, so one of any 210 numbers in a row agrees.
  while (isWide(bound) && !MODULI.every(agrees)) number += level < 0.5 ? 1 : -1;
  return number;
}

export function noteOn({ least, count }: Die): string | undefined {
  if (least === FAIR_DIE.least && count === FAIR_DIE.count) return undefined;
  return `Its die shows ${least} to ${least + count - 1}, and not 1 to 6. That costs no points.`;
}
