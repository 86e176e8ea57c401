const MEMORY = 24;

/** A direction in which the miss can change, and what goes with it in the result. */
interface Direction {
  readonly miss: Float64Array;
  readonly result: Float64Array;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

function subtract(from: Direction, other: Direction, times: number): void {
  for (let index = 0; index < from.miss.length; index++) {
    from.miss[index] -= times * other.miss[index];
    from.result[index] -= times * other.result[index];
  }
}

/** Takes from `target` all of its miss that lies along `basis`, whose misses are at right angles. */
function reduce(target: Direction, basis: readonly Direction[]): void {
  for (const axis of basis)
    subtract(target, axis, dot(target.miss, axis.miss) / dot(axis.miss, axis.miss));
}

/**
 * Anderson acceleration, for finding a guess that a function gives back unchanged. Where plain
 * repetition would take the last result as the next guess, this takes the blend of recent results
 * whose misses cancel best.
 */
export class Accelerator {
  /** The latest first. */
  private history: Direction[] = [];

  nextGuess(result: Float64Array, miss: Float64Array): Float64Array {
    const latest = (): Direction => ({ miss: miss.slice(), result: result.slice() });
    const basis: Direction[] = [];
    for (const earlier of this.history) {
      const change = latest();
      subtract(change, earlier, 1);
      const size = dot(change.miss, change.miss);
      reduce(change, basis);
      // A change that the newer ones already explain would add only noise.
      if (dot(change.miss, change.miss) > size * 1e-16) basis.push(change);
    }
    this.history = [{ miss, result }, ...this.history].slice(0, MEMORY);
    const blend = latest();
    reduce(blend, basis);
    return blend.result;
  }
}
