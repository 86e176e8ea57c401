// Runs every topic of a suite, and shrinks each failure. It knows no game.
import { seededGenerator, type Progress } from '@lab/support';
import { Random } from 'fast-check';
import { candidatesOf, shrink, type Candidate, type Failing } from './shrinking.ts';
import type { Fault, Judge, Suite, Topic } from './suite.ts';
import { Trial, type Program } from './trial.ts';

export interface CheckSettings {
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
  readonly status: 'passed' | 'failed' | 'blocked' | 'unclear';
  /** Whether it has passed. */
  readonly ok: boolean;
  /** A review that had nothing to look at has none. */
  readonly fault?: Fault | undefined;
  /** The failed topic that a blocked one builds on. */
  readonly blockedBy?: string | undefined;
  /** What was taken on trust in passing it. */
  readonly note?: string | undefined;
}

export interface Result {
  readonly verdicts: readonly Verdict[];
  /** The inputs up to the first failure; with none, those that were generated. */
  readonly runs: number;
  /** What was learned of the program's habits. */
  readonly notes: string[];
}

export type Finding = Omit<Verdict, 'name' | 'points' | 'ok'>;

/** Deals `runs` out among the topics that generate cases, whichever of them are picked. */
function shareOf<Case>(topic: Topic<Case>, topics: readonly Topic<Case>[], runs: number): number {
  const takers = topics.filter(({ cases }) => cases);
  const place = takers.indexOf(topic);
  return place < 0 ? 0 : Math.floor((runs + takers.length - 1 - place) / takers.length);
}

export function verdictOf(name: string, points: number, finding: Finding): Verdict {
  return { name, points, ok: finding.status === 'passed', ...finding };
}

/** The verdicts on a program that could not be run. */
export function untried(points: CheckSettings['points'], status: 'failed' | 'unclear'): Verdict[] {
  return Array.from(points, ([name, worth]) => verdictOf(name, worth, { status }));
}

function findingOf(fault: Fault): Finding {
  return { status: fault.isUnclear ? 'unclear' : 'failed', fault };
}

/** One program's way through the topics of a suite. */
class ProgramCheck<Case> {
  private readonly suite: Suite<Case>;
  private readonly trial: Trial;
  private readonly settings: CheckSettings;
  private readonly review: Suite<Case>['review'];
  /** Of every topic that was judged, which for a review's sake may be more than were picked. */
  private readonly findings = new Map<string, Finding>();
  private readonly counts = { tried: 0, generated: 0, passed: 0, toFirstFault: 0 };
  private reviewed: Failing<Case> | undefined;

  constructor(suite: Suite<Case>, trial: Trial, settings: CheckSettings) {
    this.suite = suite;
    this.trial = trial;
    this.settings = settings;
    this.review = suite.review && settings.points.has(suite.review.name) ? suite.review : undefined;
  }

  async run(progress: Progress): Promise<Omit<Result, 'notes'>> {
    const { suite, settings, review, findings, counts } = this;
    for (const [index, topic] of suite.topics.entries()) {
      if (!settings.points.has(topic.name) && !review) continue;
      const onShare = (done: number): void => {
        progress((index + done) / suite.topics.length);
      };
      findings.set(topic.name, await this.judge(topic, index, onShare));
    }
    if (review) findings.set(review.name, await this.concludeReview(review.judge));
    const verdicts = [...findings].flatMap(([name, finding]) => {
      const points = settings.points.get(name);
      return points === undefined ? [] : [verdictOf(name, points, finding)];
    });
    return { verdicts, runs: counts.toFirstFault || counts.generated };
  }

  private async judge(topic: Topic<Case>, index: number, progress: Progress): Promise<Finding> {
    const { settings, trial, counts } = this;
    const share = shareOf(topic, this.suite.topics, settings.runs);
    const random = new Random(seededGenerator(settings.seed, index));
    counts.generated += share;
    let done = 0;
    let note: string | undefined;
    for (const candidate of candidatesOf(topic, share, random)) {
      progress(done++ / (topic.hardCases.length + share));
      counts.tried++;
      const fault = await topic.judge(candidate.item, trial.run);
      if (fault) return this.concludeFailure(topic, { candidate, fault });
      // One fixed input, such as no players at all, is too little to pass a review on.
      if (topic.cases || topic.hardCases.length > 1) counts.passed++;
      note ??= await topic.noteOn?.(candidate.item, trial.run);
      await this.lookAgain(candidate);
    }
    return { status: 'passed', note };
  }

  private async lookAgain(candidate: Candidate<Case>): Promise<void> {
    if (this.reviewed) return;
    const fault = await this.review?.judge(candidate.item, this.trial.run);
    if (!fault) return;
    this.reviewed = { candidate, fault };
    this.counts.toFirstFault ||= this.counts.tried;
  }

  private async concludeFailure(topic: Topic<Case>, failing: Failing<Case>): Promise<Finding> {
    if (!this.settings.points.has(topic.name)) return findingOf(failing.fault);
    this.counts.toFirstFault ||= this.counts.tried;
    const blockedBy = this.failedBaseOf(topic);
    return blockedBy === undefined
      ? this.shrunk(failing, topic.judge)
      : { status: 'blocked', fault: failing.fault, blockedBy };
  }

  private async concludeReview(judge: Judge<Case>): Promise<Finding> {
    if (this.reviewed) return this.shrunk(this.reviewed, judge);
    if (this.counts.passed > 0) return { status: 'passed' };
    const [blockedBy] = [...this.findings].find(([, { status }]) => status === 'failed') ?? [];
    return { status: blockedBy === undefined ? 'unclear' : 'blocked', blockedBy };
  }

  private async shrunk(failing: Failing<Case>, judge: Judge<Case>): Promise<Finding> {
    const shrinks = this.settings.shrinks && !failing.fault.isUnclear;
    return findingOf(shrinks ? await shrink(failing, judge, this.trial) : failing.fault);
  }

  /** A failed topic that this one builds on, at whatever remove: the deepest, if there are several. */
  private failedBaseOf({ buildsOn = [] }: Topic<Case>): string | undefined {
    for (const base of this.suite.topics.filter(({ name }) => buildsOn.includes(name))) {
      const deeper = this.failedBaseOf(base);
      if (deeper !== undefined) return deeper;
      if (this.findings.get(base.name)?.status === 'failed') return base.name;
    }
    return undefined;
  }
}

export async function checkProgram<Case>(
  suite: Suite<Case>,
  program: Program,
  settings: CheckSettings,
  progress: Progress,
): Promise<Result> {
  const trial = new Trial(program, settings.timeout, suite.simplest);
  const learned = (await suite.learn?.(trial.run)) ?? { suite, notes: [] };
  if ('suite' in learned) {
    const result = await new ProgramCheck(learned.suite, trial, settings).run(progress);
    return { ...result, notes: learned.notes };
  }
  const verdicts = Array.from(settings.points, ([name, points]) =>
    verdictOf(name, points, findingOf(learned)),
  );
  return { verdicts, runs: trial.runs, notes: [] };
}
