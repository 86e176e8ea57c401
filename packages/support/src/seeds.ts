// Chance that is the same on every machine.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The generator is linear, so unscrambled, the first dice of one seed predict the next seed's. */
function scramble(seed: number): number {
  const stir = (bits: number): number => Math.imul(bits ^ (bits >>> 16), 0x9e3779b1);
  return stir(stir(stir(seed)));
}

/** A generator that depends only on the arguments. A seed's streams are independent. */
export function seededGenerator(seed: number, stream = 0): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(scramble(seed));
  // Even stream 0 jumps, to spread the seed's 32 bits over the generator's 128.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return generator;
}

/** Its numbers, in [0, 1). */
export function seededRandom(seed: number, stream?: number): () => number {
  const generator = seededGenerator(seed, stream);
  return () => uniformFloat64(generator);
}
