import { Random } from 'fast-check';
import { chooseSeed, seededGenerator } from '../../options/chance.ts';
import { Failure } from '../../terminal/failure.ts';
import { runSubprocess } from '../../programs/subprocess.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { count, toJson } from '../../terminal/text.ts';
import { compareAll, compareResults } from './compare.ts';
import { lineups } from './lineups.ts';
import { describeEnding, describeCounterexample } from './report.ts';
import { search, shrink, type Trial } from './search.ts';

export interface CheckFlags {
  readonly runs: number;
  readonly timeout: number;
  readonly seed?: number;
  readonly resultsOnly?: boolean;
  readonly ascii?: boolean;
  readonly json?: boolean;
}

export async function runCheck(
  terminal: Terminal,
  command: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const seed = chooseSeed(flags.seed, terminal);
  const trial: Trial = {
    run: (input, timeoutMs) => runSubprocess(command, input, timeoutMs),
    timeoutMs: flags.timeout * 1000,
    compare: flags.resultsOnly ? compareResults : compareAll,
  };
  const { runs, counterexample } = await terminal.work('Checking', (progress) =>
    search(trial, lineups(new Random(seededGenerator(seed))), flags.runs, progress),
  );
  if (!counterexample) {
    const verdict = `${terminal.paint('green', 'Passed:')} the program agrees with lab bowling`;
    const text = `${verdict} on ${count(runs, 'input')} (seed ${seed}).`;
    terminal.print(`${flags.json ? toJson({ ok: true, runs, seed }) : text}\n`);
    return;
  }

  const smallest = await terminal.work('Shrinking', (progress) =>
    shrink(trial, counterexample, progress),
  );
  if (flags.json) {
    const { input, output: expected } = smallest.script;
    terminal.print(
      `${toJson({ ok: false, runs, seed, input, expected, actual: smallest.stdout })}\n`,
    );
  } else {
    const verdict = `${terminal.paint('red', 'Failed:')} the program went wrong on run ${runs} (seed ${seed}).`;
    const paragraphs = describeCounterexample(smallest, { ...flags, command });
    terminal.print(`${[verdict, ...paragraphs].join('\n\n')}\n`);
  }
  // The JSON has no key for how the program ended, so that goes to stderr.
  throw new Failure(flags.json ? describeEnding(smallest.ending, flags.timeout).join('\n') : '');
}
