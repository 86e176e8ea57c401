import { show } from '@lab/validate';
import { fail, readRecord, reject } from '../rules/errors.ts';
import { readRules } from '../rules/options.ts';
import type { Variant, WinBy } from '../rules/types.ts';
import { rulesOf, type Rules } from './rules.ts';

/** Which game to solve. There are always two players. */
export interface SolverOptions {
  /** `two-dice` by default. */
  readonly variant?: Variant | undefined;
  /** 100 by default. */
  readonly goal?: number | undefined;
  /** `reaching` by default. The chances are the same, since a player at the goal holds. */
  readonly winBy?: WinBy | undefined;
  /** Hears how much of the work is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** A strategy is asked about up to goal³ / 2 positions, which sets this limit. */
export const MAX_CONTEST_GOAL = 250;

/** Gives the reporter for a stage that covers one stretch of the whole work. */
type Stage = (from: number, to: number) => (done: number) => void;

export function withOptions<T>(
  options: unknown,
  maxGoal: number,
  work: (rules: Rules, stage: Stage) => T,
): T {
  const fields = readRecord('options', options, ['variant', 'goal', 'winBy', 'onProgress']);
  const terms = readRules(fields, maxGoal);
  const { onProgress } = fields as SolverOptions;
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject('onProgress', onProgress, 'a function');
  let reported = -1;
  const report = (done: number): void => {
    if (done > reported) onProgress?.((reported = Math.min(done, 1)));
  };
  report(0);
  const result = work(rulesOf(terms), (from, to) => (done): void => {
    report(from + (to - from) * done);
  });
  report(1);
  return result;
}

export function requireStrategy(name: string, strategy: unknown): void {
  if (typeof strategy === 'function') return;
  fail('invalid-strategy', `${name} must be a function, not ${show(strategy)}.`);
}
