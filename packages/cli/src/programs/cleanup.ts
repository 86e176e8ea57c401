import { constants } from 'node:os';

const tasks = new Set<() => void>();

/** Has `task` run when this process ends, by a signal too, latest first. Gives a way to run it sooner. */
export function atExit(task: () => void): () => void {
  if (!process.listeners('exit').includes(runAll)) {
    process.on('exit', runAll);
    // A terminal's signals reach only our own group, and by default would skip the exit event.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }
  tasks.add(task);
  return () => {
    if (tasks.delete(task)) task();
  };
}

function runAll(): void {
  for (const task of [...tasks].reverse()) task();
}
