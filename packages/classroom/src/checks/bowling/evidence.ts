// One run of a program on a lineup, and the search for a smaller lineup that goes wrong too.
import { newGame } from '@lab/bowling';
import { crashed, ranAway, wasStopped, type Run } from '../../programs/ending.ts';
import type { Fault, Runner } from '../suite.ts';
import type { Lineup } from './cases.ts';
import { readOutput, type Reading } from './reading.ts';
import { scriptFor, type Script } from './script.ts';
import { framesOf, GUTTERS } from './steps.ts';

export interface Evidence {
  readonly script: Script;
  readonly run: Run;
  readonly reading: Reading;
}

export interface Complaint extends Pick<Fault, 'isUnclear' | 'inQuestion'> {
  readonly evidence: Evidence;
  readonly paragraphs: string[][];
}

export type Inspect = (lineup: Lineup, runOn: Runner) => Promise<Complaint | undefined>;

/** With more players than this, it is their number that matters, and not their frames. */
const FEW_PLAYERS = 2;

/** Several judges look at one lineup, and at one run. */
const scripts = new WeakMap<Lineup, Script>();
const readings = new WeakMap<Run, Reading>();

/** `Press Enter to exit` crashes only because the input has ended, so a crash is given that Enter. */
async function runToEnd(stdin: string, runOn: Runner): Promise<Run> {
  const run = await runOn({ stdin });
  const again = crashed(run) ? await runOn({ stdin: `${stdin}\n` }) : run;
  return brokeDown(again) ? run : again;
}

export async function gather(lineup: Lineup, runOn: Runner): Promise<Evidence> {
  const script = scripts.get(lineup) ?? scriptFor(lineup);
  scripts.set(lineup, script);
  const run = await runToEnd(script.input, runOn);
  const names = lineup.map(({ name }) => name);
  const reading = readings.get(run) ?? readOutput(run.stdout, names);
  readings.set(run, reading);
  return { script, run, reading };
}

/** The handout sets no exit status. */
export function brokeDown(run: Run): boolean {
  return crashed(run) || wasStopped(run);
}

function withGutters(lineup: Lineup, player: number, frame: number): Lineup {
  const { name, game } = lineup[player];
  const rolls = framesOf(game).with(frame, GUTTERS).flat();
  return lineup.with(player, { name, game: newGame({ rolls }) });
}

/** Drops each player, and then each frame, that the complaint does not need. Hangs are too slow to follow. */
export function onSmallest(inspect: Inspect): Inspect {
  return async (whole, runOn) => {
    const first = await inspect(whole, runOn);
    if (!first || first.isUnclear) return first;
    let [lineup, complaint] = [whole, first];
    let hasHung = ranAway(first.evidence.run);
    const attempt = async (smaller: Lineup): Promise<void> => {
      const found = hasHung || smaller.length === 0 ? undefined : await inspect(smaller, runOn);
      if (!found || found.isUnclear) return;
      hasHung = ranAway(found.evidence.run);
      if (!hasHung) [lineup, complaint] = [smaller, found];
    };
    for (const bowler of whole.toReversed())
      await attempt(lineup.filter((each) => each !== bowler));
    if (lineup.length > FEW_PLAYERS) return complaint;
    for (const [player, { game }] of lineup.entries()) {
      for (const frame of framesOf(game).keys()) await attempt(withGutters(lineup, player, frame));
    }
    return complaint;
  };
}
