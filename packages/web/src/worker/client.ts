// Runs jobs in the worker, one at a time. A busy worker hears nothing, so only ending it stops a job.
import { wrap, type Remote } from 'comlink';
import InlineWorker from './worker.ts?worker&inline';
import type { Work } from './worker.ts';

/** The worker's functions, each of which gives a promise. */
export type Worker = { readonly [Route in keyof Work]: Remote<Work[Route]> };
export type Job<Value> = (worker: Worker) => Promise<Value>;

/** An unwanted job gets this long to end by itself, which spares what the worker has solved or read. */
const GRACE_MS = 250;

let current: { thread: globalThis.Worker; remote: Worker } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function spawn(): NonNullable<typeof current> {
  const thread = new InlineWorker();
  return { thread, remote: wrap(thread) as unknown as Worker };
}

function start<Value>(
  job: Job<Value>,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Value> {
  signal.throwIfAborted();
  const { thread, remote } = (current ??= spawn());
  return new Promise((resolve, reject) => {
    let timer: number | undefined;
    const end = (): void => {
      thread.terminate();
      current = undefined;
      reject(new Error('The work in the background stopped short.'));
    };
    thread.onerror = end;
    thread.onmessage = ({ data }): void => {
      if (typeof data === 'number') onProgress(data);
    };
    signal.onabort = (): void => {
      timer = window.setTimeout(end, GRACE_MS);
    };
    void job(remote)
      .then(resolve, reject)
      .finally(() => {
        signal.onabort = null;
        clearTimeout(timer);
      });
  });
}

export function run<Value>(
  job: Job<Value>,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Value> {
  const result = queue.then(() => start(job, signal, onProgress));
  queue = result.catch(() => undefined);
  return result;
}
