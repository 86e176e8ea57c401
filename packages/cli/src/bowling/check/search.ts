// Looks for an input on which a program goes wrong, and then for the smallest one.
import type { Run } from '../../terminal/subprocess.ts';
import type { Progress } from '../../terminal/terminal.ts';
import type { Compare, Difference } from './compare.ts';
import type { Lineup } from './lineups.ts';
import { scriptFor, type Script } from './script.ts';

const SHRINK_MS = 15_000;

/** The program on trial, and the terms of the trial. */
export interface Trial {
  readonly run: (input: string, timeoutMs: number) => Promise<Run>;
  readonly timeoutMs: number;
  readonly compare: Compare;
}

/** A run that printed something else, or did not end well, or both. */
export interface Finding extends Run {
  readonly lineup: Lineup;
  readonly script: Script;
  readonly difference: Difference | undefined;
}

async function attempt(trial: Trial, lineup: Lineup, script: Script): Promise<Finding | undefined> {
  const run = await trial.run(script.input, trial.timeoutMs);
  const difference = trial.compare(script, run.stdout);
  const endedWell = run.ending.kind === 'exit' && run.ending.status === 0;
  return endedWell && !difference ? undefined : { ...run, lineup, script, difference };
}

/** Tries up to `most` lineups, and stops at the first finding. */
export async function search(
  trial: Trial,
  lineups: Iterator<Lineup, never>,
  most: number,
  progress: Progress,
): Promise<{ runs: number; finding?: Finding }> {
  for (let runs = 1; runs <= most; runs++) {
    const lineup = lineups.next().value;
    const finding = await attempt(trial, lineup, scriptFor(lineup.bowlers));
    if (finding) return { runs, finding };
    progress(runs / most);
  }
  return { runs: most };
}

/** The simplest finding that `first` leads to in the time allowed. Hangs are too slow to follow. */
export async function shrink(trial: Trial, first: Finding, progress: Progress): Promise<Finding> {
  const deadline = Date.now() + SHRINK_MS;
  // Many simplifications leave the input as it was, or as one that has been tried.
  const passed = new Set<string>();

  const simplify = async (finding: Finding): Promise<Finding | undefined> => {
    for (const lineup of finding.lineup.simpler()) {
      const left = deadline - Date.now();
      if (left <= 0) break;
      progress(1 - left / SHRINK_MS);
      const script = scriptFor(lineup.bowlers);
      if (script.input === finding.script.input) return { ...finding, lineup };
      if (passed.has(script.input)) continue;
      const timeoutMs = Math.min(trial.timeoutMs, left);
      const simpler = await attempt({ ...trial, timeoutMs }, lineup, script);
      if (simpler && simpler.ending.kind !== 'hang') return simpler;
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
