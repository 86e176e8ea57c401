// A topic's cases in the order of trial, and the search for a simpler one that fails too.
import type { Arbitrary, Random, Value } from 'fast-check';
import { ranAway } from '../programs/ending.ts';
import type { Fault, Judge, Topic } from './suite.ts';
import type { Trial } from './trial.ts';

/** Shrinking is bounded by runs and never by the clock, so that a seed gives one report anywhere. */
const SHRINK_RUNS = 150;
const SHRINK_STEPS = 5000;
const SHRINK_HANGS = 2;

/** A case, and the simpler ones to try if it shows a fault. */
export interface Candidate<Case> {
  readonly item: Case;
  readonly simpler: () => Iterable<Candidate<Case>>;
}

export interface Failing<Case> {
  readonly candidate: Candidate<Case>;
  readonly fault: Fault;
}

function candidateOf<Case>(
  source: Arbitrary<Case>,
  { value, context }: Value<Case>,
): Candidate<Case> {
  return {
    item: value,
    *simpler(): Iterable<Candidate<Case>> {
      for (const smaller of source.shrink(value, context)) yield candidateOf(source, smaller);
    },
  };
}

export function* candidatesOf<Case>(
  { hardCases, cases }: Topic<Case>,
  count: number,
  random: Random,
): Iterable<Candidate<Case>> {
  for (const item of hardCases) yield { item, simpler: (): [] => [] };
  for (let made = 0; cases && made < count; made++)
    yield candidateOf(cases, cases.generate(random, undefined));
}

/** The simplest fault that `first` leads to. Hangs are too slow to follow. */
export async function shrink<Case>(
  first: Failing<Case>,
  judge: Judge<Case>,
  trial: Trial,
): Promise<Fault> {
  const [lastRun, lastHang] = [trial.runs + SHRINK_RUNS, trial.hangs + SHRINK_HANGS];
  let { fault } = first;
  let simpler = first.candidate.simpler()[Symbol.iterator]();
  for (let step = 0; step < SHRINK_STEPS && !ranAway(fault.run); step++) {
    const next = simpler.next();
    if (next.done === true || trial.runs >= lastRun || trial.hangs >= lastHang) break;
    const found = await judge(next.value.item, trial.run);
    if (!found || found.isUnclear || ranAway(found.run)) continue;
    [fault, simpler] = [found, next.value.simpler()[Symbol.iterator]()];
  }
  return fault;
}
