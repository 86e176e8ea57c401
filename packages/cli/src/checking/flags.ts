// The flags of `check` and `grade`, once they are parsed.
import type { IsolationOptions } from '@lab/classroom/programs';

export type TopicPoints = ReadonlyMap<string, number>;

interface TrialFlags {
  readonly topics?: TopicPoints;
  readonly runs: number;
  readonly timeout: number;
  readonly buildTimeout: number;
  readonly json?: boolean;
}

export interface CheckFlags extends TrialFlags {
  readonly seed?: number;
  readonly gradescope?: string;
  readonly junit?: string;
}

export interface GradeFlags extends TrialFlags, IsolationOptions {
  readonly seed: number;
  readonly build?: string;
  readonly feedback?: string;
  readonly csv?: boolean;
  readonly gradebook?: string;
  readonly column?: string;
  readonly encoding?: string;
  readonly outOf?: number;
  readonly overwrite?: boolean;
  readonly output?: string;
}
