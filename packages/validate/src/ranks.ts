/**
 * The items, best first, each with its rank. Ties share a rank (1, 2, 2, 4) and keep their order.
 * @param compare - As for `sort`: negative if `a` is better, and 0 for a tie.
 */
export function rankBy<T>(
  items: Iterable<T>,
  compare: (a: T, b: T) => number,
): { item: T; rank: number }[] {
  let rank = 1;
  return [...items].sort(compare).map((item, index, sorted) => {
    if (index > 0 && compare(sorted[index - 1], item) !== 0) rank = index + 1;
    return { item, rank };
  });
}
