// What a game gives the checking engine.
import type { Arbitrary } from 'fast-check';
import type { Run } from '../programs/subprocess.ts';

/** What a program is given for one run. */
export interface Input {
  readonly stdin: string;
  readonly env?: Readonly<Record<string, string>>;
}

export type Runner = (input: Input) => Promise<Run>;

/** An input on which a program went wrong. */
export interface Fault {
  readonly input: Input;
  readonly run: Run;
  readonly expected: string;
  readonly actual: string;
  /** The input and what was wrong, as paragraphs of lines. `inFull` adds what takes room to show. */
  readonly describe: (inFull: boolean) => string[][];
}

export type Judge<Case> = (item: Case, run: Runner) => Promise<Fault | undefined>;

/** Its cases need its own rule, and none of a later topic. */
export interface Topic<Case> {
  readonly name: string;
  /** Tried first in every check, simplest first. They are too small to need shrinking. */
  readonly hardCases: readonly Case[];
  readonly cases?: Arbitrary<Case>;
  readonly judge: Judge<Case>;
}

export interface Suite<Case> {
  /** What a program that passes agrees with. */
  readonly model: string;
  readonly topics: readonly Topic<Case>[];
  /** A last topic with no cases of its own: it looks again at each run that another has passed. */
  readonly review?: { readonly name: string; readonly judge: Judge<Case> };
  /** An input on which any program ends at once, unless it hangs on all. */
  readonly simplest: Input;
}

export function topicNames<Case>({ topics, review }: Suite<Case>): string[] {
  return [...topics, ...(review ? [review] : [])].map(({ name }) => name);
}
