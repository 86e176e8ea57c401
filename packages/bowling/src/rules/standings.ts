import { isRecord, rankBy } from '@lab/validate';
import { readList, readRecord, readWhole, reject } from './errors.ts';
import { PERFECT } from './stats.ts';

/** A bowler and the score by which to rank them. */
export interface Entry {
  readonly name: string;
  readonly score: number;
}

/**
 * The entries, best first, each with its `rank`. Ties share a rank (1, 2, 2, 4) and keep their
 * order. Any other fields of an entry are kept.
 * @throws `invalid-options` for an entry without a finite score.
 */
export function standings<T extends Entry>(
  entries: readonly T[],
): (T & { readonly rank: number })[] {
  for (const entry of readList('entries', entries)) {
    if (!isRecord(entry) || !Number.isFinite(entry.score)) {
      reject('An entry', entry, '{ name, score } with a finite score');
    }
  }
  return rankBy(entries, (a, b) => b.score - a.score).map(({ item, rank }) => ({ ...item, rank }));
}

/**
 * The pins added to each of a bowler's games: `percent` of the gap from `average` up to `basis`,
 * and never below 0. The average and the result drop their fractions.
 * @param league - Whole numbers, such as `{ basis: 220, percent: 90 }`.
 * @throws `invalid-options`
 */
export function handicap(
  average: number,
  league: { readonly basis: number; readonly percent: number },
): number {
  const fields = readRecord('options', league, ['basis', 'percent']);
  const basis = readWhole('basis', fields.basis, 0, PERFECT);
  const percent = readWhole('percent', fields.percent, 0, 200);
  if (!Number.isFinite(average) || average < 0 || average > PERFECT) {
    reject('average', average, `a number from 0 to ${PERFECT}`);
  }
  return shareOfGap(Math.floor(average), basis, percent);
}

export function shareOfGap(average: number, basis: number, percent: number): number {
  // Dividing last keeps it exact: 0.7 * 90 is just under 63.
  return Math.floor((Math.max(basis - average, 0) * percent) / 100);
}
