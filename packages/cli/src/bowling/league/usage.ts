import { BowlingError } from '@lab/bowling';
import { Failure, printable, Status } from '@lab/support';
import { withFlags } from '../sheets/messages.ts';

/** Runs a library function whose refusal means that the command was used wrongly. */
export function asUsage<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    throw new Failure(printable(withFlags(error.message)), Status.usage);
  }
}
