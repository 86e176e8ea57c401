// Learns to drive a Pig program, judges it, and confirms each failure before it stands.
import type { Progress } from '@lab/support';
import type { Play } from '../../../live/host.ts';
import { verdictOf, type CheckSettings, type Finding, type Result } from '../../engine.ts';
import { confirmControl, confirmWins } from './confirm.ts';
import { learnDialogue, NeverPasses } from './dialogue.ts';
import { noteOn } from './die.ts';
import { Driver } from './driver.ts';
import { faultIn } from './story.ts';
import { Table } from './table.ts';
import { judgeTopics, type Findings } from './topics.ts';
import { Undriveable } from './transcript.ts';

export interface Subject {
  readonly play: Play;
  /** Answers to try besides those that its prompts suggest. */
  readonly words: readonly string[];
  /** Something that it uses which the referee cannot hear of. */
  readonly unheard: string | undefined;
}

const EXPECTED = 'The program should roll, and ask whether to roll again or to hold.';

async function judge(driver: Driver, progress: Progress): Promise<Findings> {
  const table = await Table.open(driver, await learnDialogue(driver));
  progress(0.25);
  const findings = await judgeTopics(table, progress);
  if (Object.values(findings).some(({ status }) => status !== 'passed')) {
    await confirmControl(driver, table);
    await confirmWins(driver, table);
  }
  return findings;
}

/** A program that breaks down before it has asked anything has done so by itself. */
function findingFor(topic: string, why: Undriveable): Finding {
  const { transcript, message } = why;
  const fault = faultIn(transcript, { expected: EXPECTED, actual: message });
  if (why instanceof NeverPasses)
    return topic === 'holding'
      ? { status: 'failed', fault }
      : { status: 'blocked', fault, blockedBy: 'holding' };
  const isOwnDoing = transcript.outcome === 'broke' && transcript.asks.length === 0;
  return { status: isOwnDoing ? 'failed' : 'unclear', fault };
}

/** A crash or a hang may be the referee's own doing, if the program uses what no shim stands in for. */
function withDoubt(finding: Finding, unheard: string | undefined): Finding {
  const { fault } = finding;
  const cause = /labreferee\S*/.exec(fault?.run.stderr ?? '')
    ? 'a method of Random or TimeUnit'
    : unheard;
  if (!fault || cause === undefined || (fault.isEndingAllowed && finding.status !== 'unclear'))
    return finding;
  const hint = [`It uses ${cause}, which the check cannot stand in for.`];
  return {
    status: 'unclear',
    fault: { ...fault, describe: (inFull) => [...fault.describe(inFull), hint] },
  };
}

export async function referee(
  { play, words, unheard }: Subject,
  { points, timeout }: Pick<CheckSettings, 'points' | 'timeout'>,
  progress: Progress,
): Promise<Result> {
  const driver = new Driver(play, timeout, words);
  const found: Partial<Record<string, Finding>> | Undriveable = await judge(driver, progress).catch(
    (error: unknown) => {
      if (error instanceof Undriveable) return error;
      throw error;
    },
  );
  const verdicts = Array.from(points, ([name, worth]) => {
    const finding = found instanceof Undriveable ? findingFor(name, found) : found[name];
    return verdictOf(name, worth, withDoubt(finding ?? { status: 'unclear' }, unheard));
  });
  return { verdicts, runs: driver.games, notes: [noteOn(driver.die) ?? []].flat() };
}
