import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { run, type Job } from './client.ts';

interface Status<Value> {
  readonly state: 'off' | 'working' | 'stopped' | 'failed' | 'done';
  /** The answer for the inputs as they are now. */
  readonly value?: Value;
  /** From 0 to 1, if the job tells. */
  readonly progress?: number;
  readonly error?: string;
}

export interface Task<Value> extends Status<Value> {
  /** The last answer, though it may be for earlier inputs: to show, and never to act on. */
  readonly latest: Value | undefined;
  readonly stop: () => void;
  readonly retry: () => void;
}

/** Runs `job` in the worker whenever one of its `inputs` changes, and drops an answer that comes late. */
export function useTask<Value>(job: Job<Value> | false, inputs: readonly unknown[]): Task<Value> {
  const [attempts, setAttempts] = useState(0);
  const ticket = useMemo(() => new AbortController(), [job === false, attempts, ...inputs]);
  const [report, setReport] = useState<{ ticket: AbortController; status: Status<Value> }>();
  const latest = useRef<Value>();
  const tell = (status: Status<Value>): void => {
    if (!ticket.signal.aborted) setReport({ ticket, status });
  };

  useEffect(() => {
    if (!job) return undefined;
    run(job, ticket.signal, (progress) => tell({ state: 'working', progress })).then(
      (value) => tell({ state: 'done', value }),
      (error: unknown) => tell({ state: 'failed', error: (error as Error).message }),
    );
    return (): void => ticket.abort();
  }, [ticket]);

  const status: Status<Value> =
    report?.ticket === ticket ? report.status : { state: job ? 'working' : 'off' };
  latest.current = status.value ?? latest.current;
  return {
    ...status,
    latest: latest.current,
    stop(): void {
      tell({ state: 'stopped' });
      ticket.abort();
    },
    retry: (): void => setAttempts(attempts + 1),
  };
}
