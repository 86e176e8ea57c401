const STEP_MS = 100;
/** A step that ends this late has been stopped, by Ctrl-Z or a closed lid. */
const STOPPED_MS = 500;

/** Calls `onExpiry` after some seconds in which this process was running. Gives a way to cancel. */
export function timeLimit(seconds: number, onExpiry: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (left: number): void => {
    const [start, step] = [performance.now(), Math.min(left, STEP_MS)];
    timer = setTimeout(() => {
      const passed = performance.now() - start;
      if (passed > step + STOPPED_MS) wait(left);
      else if (passed < left) wait(left - passed);
      else onExpiry();
    }, step);
  };
  wait(1000 * seconds);
  return () => {
    clearTimeout(timer);
  };
}
