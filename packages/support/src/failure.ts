export const Status = { done: 0, badData: 1, usage: 2, interrupted: 130 } as const;
export type Status = (typeof Status)[keyof typeof Status];

/** Ends the command with a message for the user, and no stack trace. */
export class Failure extends Error {
  readonly status: Status;

  constructor(message: string, status: Status = Status.badData) {
    super(message);
    this.status = status;
  }
}

/** A mistake in one answer or one cell, which the rest of the input survives. */
export class Mistake extends Error {
  override readonly name = 'Mistake';
  readonly code: string;

  constructor(message: string, code = 'invalid-answer') {
    super(message);
    this.code = code;
  }
}

const REFUSERS = ['Mistake', 'Unreadable', 'BowlingError', 'PigError', 'EntrapError'];

/** Whether we or a game's rules refused some input. Names spare loading every game's library. */
export function isRefusal(error: unknown): error is Error & { readonly code: string } {
  return error instanceof Error && REFUSERS.includes(error.name);
}
