import { reject } from '../rules/errors.ts';

/**
 * A chance as a whole percentage, such as `37%`. Rounding never calls an open game: what would
 * round to 0% is `<1%`, and what would round to 100% is `>99%`.
 * @throws `invalid-options` unless `chance` is from 0 to 1.
 */
export function formatChance(chance: number): string {
  if (!(Number.isFinite(chance) && chance >= 0 && chance <= 1)) {
    reject('chance', chance, 'a number from 0 to 1');
  }
  const percent = Math.round(100 * chance);
  if (percent === 0 && chance > 0) return '<1%';
  if (percent === 100 && chance < 1) return '>99%';
  return `${percent}%`;
}
