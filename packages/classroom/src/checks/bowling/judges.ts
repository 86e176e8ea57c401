// What each topic holds against a program. A slip that `players` finds costs no other topic.
import { wasStopped } from '../../programs/ending.ts';
import type { Runner } from '../suite.ts';
import { lineupOf, lineupsOf, PLAYERS, scoring, type Lineup } from './cases.ts';
import { withTrueResults, type Compare } from './compare.ts';
import {
  brokeDown,
  gather,
  onSmallest,
  type Complaint,
  type Evidence,
  type Inspect,
} from './evidence.ts';
import {
  flawInResults,
  flawInScore,
  flawWithNoPlayers,
  hidesTie,
  slipsIn,
  unproven,
  type Flaw,
  type Slip,
} from './flaws.ts';
import { describeDifference, describeFlaw, describePrompts } from './report.ts';

/** Plain games, to find how many a program can score in one run. */
const CROWDS = ['314159265358', '31415926', '3141', '31'].map(scoring);

/** A runner stands for one program, of which each thing is found out once. */
function once<T>(find: (runOn: Runner) => T): (runOn: Runner) => T {
  const known = new WeakMap<Runner, T>();
  return (runOn) => {
    const found = known.get(runOn) ?? find(runOn);
    known.set(runOn, found);
    return found;
  };
}

const gamesPerRun = once(async (runOn) => {
  for (const crowd of CROWDS) {
    const { run, reading } = await gather(crowd, runOn);
    if (!wasStopped(run) && unproven(crowd, reading).length === 0) return crowd.length;
  }
  return 1;
});

const slipsInPlayers = once(async (runOn): Promise<Slip[]> => {
  const slips: Slip[] = [];
  for (const lineup of PLAYERS) {
    const { run, reading } = await gather(lineup, runOn);
    if (wasStopped(run)) return [...slips, 'list'];
    if (brokeDown(run)) slips.push('crash');
    if (flawInResults(lineup, reading)?.kind === 'wrong') slips.push(...slipsIn(lineup, reading));
  }
  return slips;
});

function complaintOf(
  evidence: Evidence,
  flaw: Flaw | undefined,
  isBroken: boolean,
): Complaint | undefined {
  const { script, run, reading } = evidence;
  if (!flaw && !isBroken) return undefined;
  const paragraphs = [flaw ? describeFlaw(flaw, reading) : [], describePrompts(script, reading)];
  return flaw?.kind === 'unclear' && !brokeDown(run)
    ? { evidence, paragraphs, isUnclear: true, inQuestion: flaw.lines }
    : { evidence, paragraphs };
}

function complaintOfResults(evidence: Evidence, excused: readonly Slip[]): Complaint | undefined {
  const { script, run, reading } = evidence;
  const isBroken = excused.includes('crash') ? wasStopped(run) : brokeDown(run);
  return complaintOf(evidence, flawInResults(script.bowlers, reading, excused), isBroken);
}

/** A lineup in runs of a size that the program can take. */
async function groupsOf(lineup: Lineup, runOn: Runner): Promise<Lineup[]> {
  const size = lineup.length > 1 ? await gamesPerRun(runOn) : 1;
  if (lineup.length <= size) return [lineup];
  return lineupsOf(
    lineup.map(({ game }) => game),
    size,
  );
}

/** A crash after the score is the fault of the summary, which is a later topic's. */
const scoreAlone = onSmallest(async (lineup, runOn) => {
  const evidence = await gather(lineup, runOn);
  return complaintOf(evidence, flawInScore(lineup, evidence.reading), wasStopped(evidence.run));
});

const scoredRightly = once(() => new Set<Lineup>());

/** Games share a run only to save time: one counts against a program only if it goes wrong alone. */
export const scores: Inspect = async (lineup, runOn) => {
  if (scoredRightly(runOn).has(lineup)) return undefined;
  for (const group of await groupsOf(lineup, runOn)) {
    const { run, reading } = await gather(group, runOn);
    const suspects = group.length === 1 || wasStopped(run) ? group : unproven(group, reading);
    for (const { game } of suspects) {
      const complaint = await scoreAlone(lineupOf([game]), runOn);
      if (complaint) return complaint;
    }
  }
  scoredRightly(runOn).add(lineup);
  return undefined;
};

export const players: Inspect = async (lineup, runOn) =>
  complaintOfResults(await gather(lineup, runOn), []);

/** One that never names a second player as worst or winner has no way of breaking a tie to judge. */
const choosesAmongNames = once(async (runOn) => {
  for (const pair of ['57', '75'].map(scoring)) {
    const { reading } = await gather(pair, runOn);
    const chosen = reading.kind === 'results' ? [reading.worst?.name, reading.winner?.name] : [];
    if (chosen.includes(pair[1].name.toLowerCase())) return true;
  }
  return false;
});

export const ties: Inspect = async (lineup, runOn) => {
  const evidence = await gather(lineup, runOn);
  if (!(await choosesAmongNames(runOn))) return complaintOfResults(evidence, []);
  const slips = await slipsInPlayers(runOn);
  const isHidden = slips.includes('list') && hidesTie(lineup, evidence.reading);
  return complaintOfResults(evidence, isHidden ? [...slips, 'tie'] : slips);
};

const allResults = onSmallest(async (lineup, runOn) =>
  complaintOfResults(await gather(lineup, runOn), [...(await slipsInPlayers(runOn)), 'tie']),
);

export const wholeGames: Inspect = async (lineup, runOn) =>
  ((await slipsInPlayers(runOn)).includes('list') ? scores : allResults)(lineup, runOn);

export const noPlayers: Inspect = async (lineup, runOn) => {
  const evidence = await gather(lineup, runOn);
  const { script, reading, run } = evidence;
  return complaintOf(evidence, flawWithNoPlayers(reading, script.results.trim()), brokeDown(run));
};

export function wording(compare: Compare): Inspect {
  const inRun = onSmallest(async (lineup, runOn) => {
    const evidence = await gather(lineup, runOn);
    const { script, run, reading } = evidence;
    const hasFlaw = lineup.length > 0 && flawInResults(lineup, reading);
    // A crash leaves the words to be judged only if it comes after them all.
    const isCutShort = lineup.length > 0 && !hasFlaw ? wasStopped(run) : brokeDown(run);
    // What goes wrong only with several players, or only in a tie, is another topic's.
    if (isCutShort || (lineup.length > 1 && hasFlaw)) return undefined;
    // The right words around a wrong name or number are no slip of wording.
    const difference = compare(script, hasFlaw ? withTrueResults(script, run.stdout) : run.stdout);
    return difference && { evidence, paragraphs: [describeDifference(difference)] };
  });
  return async (lineup, runOn) => {
    const [group] = await groupsOf(lineup, runOn);
    return inRun(group, runOn);
  };
}
