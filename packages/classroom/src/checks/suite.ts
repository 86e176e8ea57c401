// What a game gives the checking engine.
import type { Arbitrary } from 'fast-check';
import type { Run } from '../programs/ending.ts';

/** What a program is given for one run. */
export interface Input {
  readonly stdin: string;
  readonly env?: Readonly<Record<string, string>>;
  /** A run is remembered by its input. This asks for a second one, to compare with the first. */
  readonly isRepeat?: boolean;
}

export type Runner = (input: Input) => Promise<Run>;

/** An input on which a program went wrong. */
export interface Fault {
  readonly input: Input;
  readonly run: Run;
  readonly expected: string;
  readonly actual: string;
  /** The output or the dialogue was not understood, so the program may be right. */
  readonly isUnclear?: boolean;
  /** The game was played live, so its input alone does not repeat it. */
  readonly isLive?: boolean;
  /** The program ended as it may, whatever its status. */
  readonly isEndingAllowed?: boolean;
  /** The lines that a person should look at. By default they are the last of its output. */
  readonly inQuestion?: readonly string[];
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
  /** The earlier topics whose kind of input its own inputs contain. */
  readonly buildsOn?: readonly string[];
  /** What had to be taken on trust in a case that passed. */
  readonly noteOn?: (item: Case, run: Runner) => Promise<string | undefined>;
}

/** The suite to judge one program by, and what was found out about that program. */
export interface Learned<Case> {
  readonly suite: Suite<Case>;
  readonly notes: string[];
}

export interface Suite<Case> {
  /** What a program that passes agrees with. */
  readonly model: string;
  readonly topics: readonly Topic<Case>[];
  /** A last topic with no cases of its own: it looks again at each run that another has passed. */
  readonly review?: { readonly name: string; readonly judge: Judge<Case> };
  /** An input on which any program ends at once, unless it hangs on all. */
  readonly simplest: Input;
  /** Called once for each program, before the topics. A fault is that of every topic. */
  readonly learn?: (run: Runner) => Promise<Learned<Case> | Fault>;
}

export function topicNames<Case>({ topics, review }: Suite<Case>): string[] {
  return [...topics, ...(review ? [review] : [])].map(({ name }) => name);
}
