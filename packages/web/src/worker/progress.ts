let told = 0;

/** Tells the page, from the worker, how much of the running job is done, from 0 to 1. */
export function onProgress(done: number): void {
  if (Math.abs(done - told) >= 0.01) postMessage((told = done));
}
