import { MAX_SEED } from './flags.ts';
import type { Terminal } from '../terminal/terminal.ts';

export function isSeed(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;
}

/** The seed that was given, or a fresh one, which is named so that the run can be repeated. */
export function chooseSeed(given: number | undefined, terminal: Terminal): number {
  if (given !== undefined) return given;
  const seed = Math.floor(Math.random() * MAX_SEED);
  terminal.warn(`Seed ${seed}: add --seed ${seed} to repeat this.`);
  return seed;
}
