import type { Fault, Judge, Runner, Suite, Topic } from '../suite.ts';
import { completeLineups, PLAYERS, TIES, type Lineup } from './cases.ts';
import { compareAll, compareExactly, compareResults } from './compare.ts';
import { brokeDown, gather, type Complaint, type Inspect } from './evidence.ts';
import { unknownLabels } from './flaws.ts';
import { noPlayers, players, scores, ties, wholeGames, wording } from './judges.ts';
import { describeLabels, describeLineup, type DrawCard } from './report.ts';

export interface SuiteFlags {
  readonly exact?: boolean;
  readonly resultsOnly?: boolean;
  /** For the failing games in a full report. */
  readonly drawCard?: DrawCard;
}

/** The topics whose kind of input each topic's own inputs contain. */
const BUILDS_ON: Readonly<Record<string, readonly string[]>> = {
  spares: ['open-frames'],
  strikes: ['open-frames'],
  streaks: ['spares', 'strikes'],
  'tenth-frame': ['open-frames'],
  'last-frames': ['streaks', 'tenth-frame'],
  players: ['open-frames'],
  ties: ['open-frames'],
  'whole-games': ['last-frames'],
};

async function noteOn(lineup: Lineup, runOn: Runner): Promise<string | undefined> {
  return describeLabels(unknownLabels((await gather(lineup, runOn)).reading));
}

function faultOf({ evidence, paragraphs, ...doubts }: Complaint, drawCard?: DrawCard): Fault {
  const { script, run } = evidence;
  return {
    ...doubts,
    input: { stdin: script.input },
    run,
    expected: script.output,
    actual: run.stdout,
    isEndingAllowed: !brokeDown(run) && run.stderr === '',
    describe: (inFull) => [
      ...describeLineup(script.bowlers, inFull ? drawCard : undefined),
      ...paragraphs,
    ],
  };
}

export function bowlingSuite({ exact, resultsOnly, drawCard }: SuiteFlags): Suite<Lineup> {
  const judging =
    (inspect: Inspect): Judge<Lineup> =>
    async (lineup, runOn): Promise<Fault | undefined> => {
      const complaint = await inspect(lineup, runOn);
      return complaint && faultOf(complaint, drawCard);
    };
  const compare = exact ? compareExactly : resultsOnly ? compareResults : compareAll;
  const { byRule, whole } = completeLineups();
  const topics: Topic<Lineup>[] = [
    ...byRule.map(([name, hardCases]) => ({ name, hardCases, judge: judging(scores) })),
    { name: 'players', hardCases: PLAYERS, judge: judging(players), noteOn },
    { name: 'ties', hardCases: TIES, judge: judging(ties), noteOn },
    { name: 'whole-games', hardCases: whole, judge: judging(wholeGames) },
    { name: 'no-players', hardCases: [[]], judge: judging(noPlayers) },
  ];
  return {
    model: 'lab bowling',
    topics: topics.map((topic) => ({ ...topic, buildsOn: BUILDS_ON[topic.name] ?? [] })),
    review: { name: 'wording', judge: judging(wording(compare)) },
    simplest: { stdin: 'done\n' },
  };
}
