import { isRecord, readList, reject } from './validate.ts';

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
  let rank = 0;
  return [...entries]
    .sort((a, b) => b.score - a.score)
    .map((entry, index, sorted) => {
      if (index === 0 || entry.score < sorted[index - 1].score) rank = index + 1;
      return { ...entry, rank };
    });
}
