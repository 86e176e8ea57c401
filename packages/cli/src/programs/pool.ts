import { availableParallelism } from 'node:os';

/** Maps `items`, with as many at a time as there are cores. The results keep their order. */
export async function mapInParallel<T, Result>(
  items: readonly T[],
  task: (item: T, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await task(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
