/** Even before the code is compiled, this many nodes take well under a millisecond. */
const POLL_EVERY = 32;

/** Thrown to unwind a search. It is made once, since gathering a stack trace takes time. */
const SPENT = /* @__PURE__ */ new Error('The search has used its budget.');

/** Counts the positions that the searches look at, and stops them at the caller's limits. */
export class Budget {
  nodes = 0;
  limit: number;
  /** Whether the caller's limits have been reached, as opposed to one task's allowance. */
  isSpent = false;
  private readonly shouldStop: (() => boolean) | undefined;
  private taskLimit = Infinity;
  private nextCheck = 0;

  constructor(limit: number, shouldStop: (() => boolean) | undefined) {
    this.limit = limit;
    this.shouldStop = shouldStop;
  }

  spend(): void {
    if (this.nodes >= this.nextCheck) this.check();
    this.nodes++;
  }

  /** Runs `task` for at most `allowance` more nodes. Gives `undefined` if it had to be stopped. */
  attempt<T>(allowance: number, task: () => T): T | undefined {
    this.taskLimit = this.nodes + allowance;
    this.nextCheck = 0;
    try {
      return task();
    } catch (error) {
      if (error !== SPENT) throw error;
      return undefined;
    }
  }

  private check(): void {
    this.isSpent ||= this.nodes >= this.limit || Boolean(this.shouldStop?.());
    if (this.isSpent || this.nodes >= this.taskLimit) throw SPENT;
    this.nextCheck = Math.min(this.nodes + POLL_EVERY, this.limit, this.taskLimit);
  }
}
