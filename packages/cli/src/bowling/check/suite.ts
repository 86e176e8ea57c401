import type { Fault, Judge, Suite, Topic } from '../../checking/suite.ts';
import { endedWell, wasStopped, type Run } from '../../programs/subprocess.ts';
import { alone, hasTie, players, ties, wholeGames, type Lineup } from './cases.ts';
import { compareAll, compareExactly, compareResults } from './compare.ts';
import { givesScore, missingResult, missingScore } from './numbers.ts';
import { describeDifference, describeLineup, describeMissing } from './report.ts';
import { scriptFor, type Script } from './script.ts';

export interface SuiteFlags {
  readonly exact?: boolean;
  readonly resultsOnly?: boolean;
  readonly ascii?: boolean;
}

/** Says what is wrong with a run, in lines that may be none, or gives `undefined` if nothing is. */
type Inspect = (script: Script, run: Run) => string[] | undefined;

const ONE_PLAYER = [
  'open-frames',
  'spares',
  'strikes',
  'streaks',
  'tenth-frame',
  'last-frames',
] as const;

/** A crash after the score is the fault of the summary, which is a later topic's. */
const scoreAlone: Inspect = ({ bowlers }, run) => {
  const missing = missingScore(bowlers, run.stdout);
  return missing ? describeMissing(missing, run.stdout) : wasStopped(run) ? [] : undefined;
};

function allResults(inATie: 'first' | 'any'): Inspect {
  return ({ bowlers }, run) => {
    const missing = missingResult(bowlers, run.stdout, inATie);
    return missing ? describeMissing(missing, run.stdout) : endedWell(run) ? undefined : [];
  };
}

const noScore: Inspect = ({ results }, run) => {
  if (givesScore(run.stdout)) return describeMissing(results.trim(), run.stdout);
  return endedWell(run) ? undefined : [];
};

export function bowlingSuite({ exact, resultsOnly, ascii = false }: SuiteFlags): Suite<Lineup> {
  const judging =
    (inspect: Inspect): Judge<Lineup> =>
    async (lineup, runOn): Promise<Fault | undefined> => {
      const script = scriptFor(lineup);
      const input = { stdin: script.input };
      const run = await runOn(input);
      const wrong = inspect(script, run);
      return (
        wrong && {
          input,
          run,
          expected: script.output,
          actual: run.stdout,
          describe: (inFull) => [...describeLineup(lineup, inFull, ascii), wrong],
        }
      );
    };
  const compare = exact ? compareExactly : resultsOnly ? compareResults : compareAll;
  const wording: Inspect = (script, run) => {
    const { bowlers } = script;
    // A run may have passed on its score alone, or on either name of a tie, and that is no slip of wording.
    const hasOtherFault =
      !endedWell(run) || (hasTie(bowlers) && missingResult(bowlers, run.stdout, 'first'));
    const difference = hasOtherFault ? undefined : compare(script, run.stdout);
    return difference && describeDifference(difference);
  };
  const topics: Topic<Lineup>[] = [
    ...ONE_PLAYER.map((name) => ({ name, ...alone(name), judge: judging(scoreAlone) })),
    { name: 'players', ...players(), judge: judging(allResults('first')) },
    { name: 'ties', ...ties(), judge: judging(allResults('first')) },
    { name: 'whole-games', ...wholeGames(), judge: judging(allResults('any')) },
    { name: 'no-players', hardCases: [[]], judge: judging(noScore) },
  ];
  return {
    model: 'lab bowling',
    topics,
    review: { name: 'wording', judge: judging(wording) },
    simplest: { stdin: 'done\n' },
  };
}
