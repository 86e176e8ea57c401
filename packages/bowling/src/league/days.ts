// Dates as counts of days, for arithmetic.
/* eslint-disable no-restricted-globals -- every date here is given, and the clock is never read */

const DAY_MS = 86_400_000;

/** Days since 1970. A day past the end of its month runs on into the next. */
export function timeOf(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** The day as `2026-09-17`. */
export function dateOf(time: number): string {
  return new Date(time * DAY_MS).toISOString().slice(0, 10);
}
