const MOST_KEPT = 5000;

/** Remembers recent answers, since a sheet repeats its names and words. Its memory is bounded. */
export function memo<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_KEPT) answers.clear();
      answers.set(text, (answer = work(text)));
    }
    return answer;
  };
}

type Store<K, V> = Pick<Map<K, V>, 'get'> & { set(key: K, value: V): unknown };

/** The value under `key`, which is made if there is none. */
export function obtain<K, V>(map: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Items with the same key, in the order in which each key first comes. */
export function groupedBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) obtain(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}
