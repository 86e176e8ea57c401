import type { Fault, Judge, Runner, Suite, Topic } from '../../checking/suite.ts';
import { crashed, wasStopped, type Run } from '../../programs/subprocess.ts';
import { alone, players, ties, wholeGames, type Lineup } from './cases.ts';
import {
  compareAll,
  compareExactly,
  compareResults,
  withTrueResults,
  type Compare,
} from './compare.ts';
import {
  flawInResults,
  flawInScore,
  flawWithNoPlayers,
  unknownLabels,
  type Flaw,
  type InATie,
} from './flaws.ts';
import { readOutput, type Reading } from './reading.ts';
import {
  describeDifference,
  describeFlaw,
  describeLabels,
  describeLineup,
  describePrompts,
} from './report.ts';
import { scriptFor, type Script } from './script.ts';

export interface SuiteFlags {
  readonly exact?: boolean;
  readonly resultsOnly?: boolean;
  readonly ascii?: boolean;
}

interface Evidence {
  readonly script: Script;
  readonly run: Run;
  readonly reading: Reading;
}

interface Complaint extends Pick<Fault, 'isUnclear' | 'inQuestion'> {
  readonly paragraphs: string[][];
}

type Inspect = (evidence: Evidence) => Complaint | undefined;

const ONE_PLAYER = [
  'open-frames',
  'spares',
  'strikes',
  'streaks',
  'tenth-frame',
  'last-frames',
] as const;

/** The topics whose kind of input each topic's own inputs contain. */
const BUILDS_ON: Readonly<Record<string, readonly string[]>> = {
  spares: ['open-frames'],
  strikes: ['open-frames'],
  streaks: ['spares', 'strikes'],
  'tenth-frame': ['open-frames'],
  'last-frames': ['streaks', 'tenth-frame'],
  players: ['open-frames'],
  ties: ['players'],
  'whole-games': ['last-frames', 'players'],
};

/** Several judges look at one run. */
const readings = new WeakMap<Run, Reading>();

async function gather(lineup: Lineup, runOn: Runner): Promise<Evidence> {
  const script = scriptFor(lineup);
  const run = await runOn({ stdin: script.input });
  const names = lineup.map(({ name }) => name);
  const reading = readings.get(run) ?? readOutput(run.stdout, names);
  readings.set(run, reading);
  return { script, run, reading };
}

/** The handout sets no exit status. */
function brokeDown(run: Run): boolean {
  return crashed(run) || wasStopped(run);
}

function complaintOf(
  { script, run, reading }: Evidence,
  flaw: Flaw | undefined,
  isBroken: boolean,
): Complaint | undefined {
  if (!flaw && !isBroken) return undefined;
  const paragraphs = [flaw ? describeFlaw(flaw, reading) : [], describePrompts(script, reading)];
  return flaw?.kind === 'unclear' && !brokeDown(run)
    ? { paragraphs, isUnclear: true, inQuestion: flaw.lines }
    : { paragraphs };
}

/** A crash after the score is the fault of the summary, which is a later topic's. */
const scoreAlone: Inspect = (evidence) => {
  const { script, reading, run } = evidence;
  return complaintOf(evidence, flawInScore(script.bowlers, reading), wasStopped(run));
};

function allResults(inATie: InATie): Inspect {
  return (evidence) => {
    const { script, reading, run } = evidence;
    return complaintOf(evidence, flawInResults(script.bowlers, reading, inATie), brokeDown(run));
  };
}

const noPlayers: Inspect = (evidence) => {
  const { script, reading, run } = evidence;
  return complaintOf(evidence, flawWithNoPlayers(reading, script.results.trim()), brokeDown(run));
};

function wording(compare: Compare): Inspect {
  return ({ script, run, reading }) => {
    if (brokeDown(run)) return undefined;
    // A run may have passed on its score alone, or on either name of a tie. The right words around
    // a wrong name or number are then no slip of wording.
    const hasFlaw = script.bowlers.length > 0 && flawInResults(script.bowlers, reading, 'first');
    const difference = compare(script, hasFlaw ? withTrueResults(script, run.stdout) : run.stdout);
    return difference && { paragraphs: [describeDifference(difference)] };
  };
}

async function noteOn(lineup: Lineup, runOn: Runner): Promise<string | undefined> {
  return describeLabels(unknownLabels((await gather(lineup, runOn)).reading));
}

export function bowlingSuite({ exact, resultsOnly, ascii = false }: SuiteFlags): Suite<Lineup> {
  const judging =
    (inspect: Inspect): Judge<Lineup> =>
    async (lineup, runOn): Promise<Fault | undefined> => {
      const evidence = await gather(lineup, runOn);
      const complaint = inspect(evidence);
      if (!complaint) return undefined;
      const { script, run } = evidence;
      const { paragraphs, ...doubts } = complaint;
      return {
        ...doubts,
        input: { stdin: script.input },
        run,
        expected: script.output,
        actual: run.stdout,
        isEndingAllowed: !brokeDown(run) && run.stderr === '',
        describe: (inFull) => [...describeLineup(lineup, inFull, ascii), ...paragraphs],
      };
    };
  const compare = exact ? compareExactly : resultsOnly ? compareResults : compareAll;
  const topics: Topic<Lineup>[] = [
    ...ONE_PLAYER.map((name) => ({ name, ...alone(name), judge: judging(scoreAlone) })),
    { name: 'players', ...players(), judge: judging(allResults('first')), noteOn },
    { name: 'ties', ...ties(), judge: judging(allResults('first')), noteOn },
    { name: 'whole-games', ...wholeGames(), judge: judging(allResults('any')), noteOn },
    { name: 'no-players', hardCases: [[]], judge: judging(noPlayers) },
  ];
  return {
    model: 'lab bowling',
    topics: topics.map((topic) => ({ ...topic, buildsOn: BUILDS_ON[topic.name] ?? [] })),
    review: { name: 'wording', judge: judging(wording(compare)) },
    simplest: { stdin: 'done\n' },
  };
}
