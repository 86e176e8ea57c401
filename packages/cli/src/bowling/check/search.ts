// Looks for an input on which a program goes wrong, and then for the smallest one.
import type { Run } from '../../programs/subprocess.ts';
import type { Progress } from '../../terminal/terminal.ts';
import type { Compare, Difference } from './compare.ts';
import type { Lineup } from './lineups.ts';
import { scriptFor, type Script } from './script.ts';

/** Shrinking is bounded by runs and never by the clock, so that a seed gives one report. */
const SHRINK_RUNS = 400;
const SHRINK_HANGS = 3;

/** The program on trial, and the terms of the trial. */
export interface Trial {
  readonly run: (input: string, timeoutMs: number) => Promise<Run>;
  readonly timeoutMs: number;
  readonly compare: Compare;
}

/** A run that printed something else, or did not end well, or both. */
export interface Counterexample extends Run {
  readonly lineup: Lineup;
  readonly script: Script;
  readonly difference: Difference | undefined;
}

async function attempt(
  trial: Trial,
  lineup: Lineup,
  script: Script,
): Promise<Counterexample | undefined> {
  const run = await trial.run(script.input, trial.timeoutMs);
  const difference = trial.compare(script, run.stdout);
  const endedWell = run.ending.kind === 'exit' && run.ending.status === 0;
  return endedWell && !difference ? undefined : { ...run, lineup, script, difference };
}

/** Tries up to `most` lineups, and stops at the first counterexample. */
export async function search(
  trial: Trial,
  lineups: Iterator<Lineup, never>,
  most: number,
  progress: Progress,
): Promise<{ runs: number; counterexample?: Counterexample }> {
  for (let runs = 1; runs <= most; runs++) {
    const lineup = lineups.next().value;
    const counterexample = await attempt(trial, lineup, scriptFor(lineup.bowlers));
    if (counterexample) return { runs, counterexample };
    progress(runs / most);
  }
  return { runs: most };
}

/** The simplest counterexample that `first` leads to in the runs allowed. Hangs are too slow to follow. */
export async function shrink(
  trial: Trial,
  first: Counterexample,
  progress: Progress,
): Promise<Counterexample> {
  let runs = 0;
  let hangs = 0;
  // Many simplifications leave the input as it was, or as one that has been tried.
  const passed = new Set<string>();

  const simplify = async (counterexample: Counterexample): Promise<Counterexample | undefined> => {
    for (const lineup of counterexample.lineup.simpler()) {
      if (runs === SHRINK_RUNS || hangs === SHRINK_HANGS) break;
      progress(runs / SHRINK_RUNS);
      const script = scriptFor(lineup.bowlers);
      if (script.input === counterexample.script.input) return { ...counterexample, lineup };
      if (passed.has(script.input)) continue;
      runs++;
      const simpler = await attempt(trial, lineup, script);
      if (simpler?.ending.kind === 'hang') hangs++;
      else if (simpler) return simpler;
      passed.add(script.input);
    }
    return undefined;
  };

  let best = first;
  while (best.ending.kind !== 'hang') {
    const simpler = await simplify(best);
    if (!simpler) break;
    best = simpler;
  }
  return best;
}
