import { ranAway, type Run } from '../programs/ending.ts';
import type { Input } from './suite.ts';

/** Runs the program on trial, and stops it after some seconds. */
export type Program = (input: Input, seconds: number) => Promise<Run>;

/** After a hang, a run gets this share of the time limit, or this many times the slowest that ended. */
const SHARE_OF_LIMIT = 0.2;
const TIMES_SLOWEST = 10;
const RUNS_KEPT = 300;

/** A program's runs. None is made twice, and a hang costs the whole time limit only once. */
export class Trial {
  /** How many times the program has really been run. */
  runs = 0;
  hangs = 0;
  private readonly program: Program;
  private readonly limit: number;
  private readonly simplest: Input;
  private readonly known = new Map<string, Run>();
  private slowest: number | undefined;
  /** The run that showed that the program hangs whatever it is given. */
  private hopeless: Run | undefined;

  constructor(program: Program, seconds: number, simplest: Input) {
    this.program = program;
    this.limit = seconds;
    this.simplest = simplest;
  }

  readonly run = async (input: Input): Promise<Run> => {
    const key = JSON.stringify(input);
    const run = this.hopeless ?? this.known.get(key) ?? (await this.timed(input));
    if (this.known.size === RUNS_KEPT) this.known.clear();
    this.known.set(key, run);
    if (ranAway(run) && this.slowest === undefined && !this.hopeless) {
      if (ranAway(await this.timed(this.simplest))) this.hopeless = run;
    }
    return run;
  };

  private async timed(input: Input): Promise<Run> {
    const { limit, slowest } = this;
    const enough =
      this.hangs > 0 && slowest !== undefined
        ? Math.max(SHARE_OF_LIMIT * limit, TIMES_SLOWEST * slowest)
        : limit;
    const start = performance.now();
    const run = await this.program(input, Math.min(enough, limit));
    this.runs++;
    if (!ranAway(run)) {
      this.slowest = Math.max(this.slowest ?? 0, (performance.now() - start) / 1000);
      return run;
    }
    this.hangs++;
    return run.ending.kind === 'hang' ? { ...run, ending: { kind: 'hang', seconds: limit } } : run;
  }
}
