import { Failure, isRefusal, Status } from '@lab/support';
import type { Terminal } from './terminal.ts';

/** Runs a command, tells the user why if it fails, and gives its exit status. */
export async function statusOf(
  command: (terminal: Terminal) => Promise<void>,
  terminal: Terminal,
): Promise<Status> {
  try {
    await command(terminal);
    return Status.done;
  } catch (error) {
    // Anything else is a fault of our own, and deserves its stack trace.
    if (!(error instanceof Failure) && !isRefusal(error)) throw error;
    if (error.message) terminal.warn(error.message);
    return error instanceof Failure ? error.status : Status.badData;
  }
}
