// Runs every topic of a suite, and shrinks each failure. It knows no game.
import { Random, type Arbitrary, type Value } from 'fast-check';
import { seededGenerator } from '../options/chance.ts';
import type { Progress } from '../terminal/terminal.ts';
import type { Fault, Judge, Suite, Topic } from './suite.ts';
import { Trial, type Program } from './trial.ts';

/** Shrinking is bounded by runs and never by the clock, so that a seed gives one report anywhere. */
const SHRINK_RUNS = 150;
const SHRINK_STEPS = 5000;
const SHRINK_HANGS = 2;

export interface Terms {
  readonly seed: number;
  /** How many inputs to generate, over all topics. The hard cases come on top. */
  readonly runs: number;
  readonly timeout: number;
  /** The topics to judge, and the points for each. */
  readonly points: ReadonlyMap<string, number>;
  readonly shrinks: boolean;
}

export interface Verdict {
  readonly name: string;
  readonly points: number;
  readonly ok: boolean;
  /** A review that had nothing to look at fails with none. */
  readonly fault?: Fault | undefined;
}

export interface Result {
  readonly verdicts: readonly Verdict[];
  /** The inputs up to the first failure; with none, those that were generated. */
  readonly runs: number;
}

/** A case, and the simpler ones to try if it shows a fault. */
interface Candidate<Case> {
  readonly item: Case;
  readonly simpler: () => Iterable<Candidate<Case>>;
}

interface Failing<Case> {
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

function* candidatesOf<Case>(
  { hardCases, cases }: Topic<Case>,
  count: number,
  random: Random,
): Iterable<Candidate<Case>> {
  for (const item of hardCases) yield { item, simpler: (): [] => [] };
  for (let made = 0; cases && made < count; made++)
    yield candidateOf(cases, cases.generate(random, undefined));
}

/** The simplest fault that `first` leads to. Hangs are too slow to follow. */
async function shrink<Case>(
  first: Failing<Case>,
  judge: Judge<Case>,
  trial: Trial,
): Promise<Fault> {
  const [lastRun, lastHang] = [trial.runs + SHRINK_RUNS, trial.hangs + SHRINK_HANGS];
  let { fault } = first;
  let simpler = first.candidate.simpler()[Symbol.iterator]();
  for (let step = 0; step < SHRINK_STEPS && fault.run.ending.kind !== 'hang'; step++) {
    const next = simpler.next();
    if (next.done === true || trial.runs >= lastRun || trial.hangs >= lastHang) break;
    const found = await judge(next.value.item, trial.run);
    if (!found || found.run.ending.kind === 'hang') continue;
    [fault, simpler] = [found, next.value.simpler()[Symbol.iterator]()];
  }
  return fault;
}

/** Deals `runs` out among the topics that generate cases, whichever of them are picked. */
function shareOf<Case>(topic: Topic<Case>, topics: readonly Topic<Case>[], runs: number): number {
  const takers = topics.filter(({ cases }) => cases);
  const place = takers.indexOf(topic);
  return place < 0 ? 0 : Math.floor((runs + takers.length - 1 - place) / takers.length);
}

export async function checkProgram<Case>(
  suite: Suite<Case>,
  program: Program,
  terms: Terms,
  progress: Progress,
): Promise<Result> {
  const { points, seed } = terms;
  const trial = new Trial(program, terms.timeout, suite.simplest);
  const review = suite.review && points.has(suite.review.name) ? suite.review : undefined;
  const verdicts: Verdict[] = [];
  const conclude = async (
    name: string,
    judge: Judge<Case>,
    ok: boolean,
    failing?: Failing<Case>,
  ): Promise<void> => {
    const fault = failing && terms.shrinks ? await shrink(failing, judge, trial) : failing?.fault;
    verdicts.push({ name, points: points.get(name) ?? 0, ok, fault });
  };

  const counts = { tried: 0, generated: 0, passed: 0, toFirstFault: 0 };
  let reviewed: Failing<Case> | undefined;
  for (const [index, topic] of suite.topics.entries()) {
    if (!points.has(topic.name) && !review) continue;
    const share = shareOf(topic, suite.topics, terms.runs);
    counts.generated += share;
    let failing: Failing<Case> | undefined;
    let done = 0;
    for (const candidate of candidatesOf(topic, share, new Random(seededGenerator(seed, index)))) {
      progress((index + done++ / (topic.hardCases.length + share)) / suite.topics.length);
      counts.tried++;
      const fault = await topic.judge(candidate.item, trial.run);
      if (fault) {
        failing = { candidate, fault };
        break;
      }
      counts.passed++;
      const slip = reviewed ? undefined : await review?.judge(candidate.item, trial.run);
      if (slip)
        [reviewed, counts.toFirstFault] = [
          { candidate, fault: slip },
          counts.toFirstFault || counts.tried,
        ];
    }
    if (failing && points.has(topic.name)) counts.toFirstFault ||= counts.tried;
    if (points.has(topic.name)) await conclude(topic.name, topic.judge, !failing, failing);
  }
  if (review) await conclude(review.name, review.judge, counts.passed > 0 && !reviewed, reviewed);
  return { verdicts, runs: counts.toFirstFault || counts.generated };
}
