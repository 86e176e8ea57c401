import { readersFor, type Readers } from '@lab/validate';

/** Why a call was refused. Codes are stable, though more may be added. */
export type ErrorCode =
  | 'invalid-options'
  | 'game-over'
  | 'invalid-move'
  | 'too-many-pins'
  | 'unfinished'
  | 'invalid-notation';

/** A reason for refusing: a `code` for programs and a `message` for people. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

/** The one error that this package throws. */
export class BowlingError extends Error {
  override readonly name = 'BowlingError';
  readonly code: ErrorCode;

  constructor(refusal: Refusal, options?: { readonly cause?: unknown }) {
    super(refusal.message, options);
    this.code = refusal.code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new BowlingError({ code, message });
}

const readers = /* @__PURE__ */ readersFor(fail);
export const { readChoice, readEach, readList, readRecord, readWhole } = readers;
// TypeScript knows that a call never returns only if the function's type is written out.
export const reject: Readers['reject'] = readers.reject;
