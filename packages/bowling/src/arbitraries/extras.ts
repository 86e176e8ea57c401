import { readChoice, readRecord } from '../rules/errors.ts';

/** Which kinds of ball the generators make, besides counts of pins. */
export interface Extras {
  /** Whether most balls are given pin by pin, among counts and fouls. By default none is. */
  readonly pins?: boolean | undefined;
  /** `false` leaves fouls out, for a scorer that knows none. The default is `true`. */
  readonly fouls?: boolean | undefined;
  /** `false` leaves splits out. The default is `true`. */
  readonly splits?: boolean | undefined;
}

export type BallKinds = Readonly<Record<keyof Extras, boolean>>;

export const COUNTS_ONLY: BallKinds = { pins: false, fouls: false, splits: false };

export function readExtras(extras: Extras = {}): BallKinds {
  const { pins, fouls, splits } = readRecord('extras', extras, Object.keys(COUNTS_ONLY));
  return {
    pins: readChoice('pins', pins, [false, true]),
    fouls: readChoice('fouls', fouls, [true, false]),
    splits: readChoice('splits', splits, [true, false]),
  };
}
