import * as fc from 'fast-check';

/** For how many of 100 seeds fast-check's default 100 runs find a value on which `holds` fails. */
export function seedsThatFind(arbitrary, holds) {
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  const property = fc.property(arbitrary, holds);
  return seeds.filter((seed) => fc.check(property, { seed, endOnFailure: true }).failed).length;
}

/** What a failure of `holds` shrinks to, for each of 10 seeds. */
export function counterexamples(arbitrary, holds) {
  return Array.from(
    { length: 10 },
    (_, seed) => fc.check(fc.property(arbitrary, holds), { seed }).counterexample[0],
  );
}

/** For how many of 20 seeds a failure of `holds` shrinks to a value that `isSmallest`. */
export function seedsThatShrink(arbitrary, holds, isSmallest) {
  const shrunk = (seed) => fc.check(fc.property(arbitrary, holds), { seed }).counterexample[0];
  return Array.from({ length: 20 }, (_, seed) => shrunk(seed)).filter(isSmallest).length;
}
