import { availableParallelism } from 'node:os';
import pMap from 'p-map';

/** Maps `items`, with as many at a time as there are cores. The results keep their order. */
export function mapInParallel<T, Result>(
  items: readonly T[],
  task: (item: T) => Promise<Result>,
): Promise<Result[]> {
  return pMap(items, task, { concurrency: availableParallelism() });
}
