// signal-exit would not do: it runs tasks oldest first, so a folder would go while its program still
// wrote to it, and it ends by the signal, where the command promises a status.
import { constants } from 'node:os';

// A terminal's signals reach only our own group, and by default would skip the exit event.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const tasks = new Set<() => void>();

function runAll(): void {
  for (const task of [...tasks].reverse()) task();
}

function exitOn(signal: (typeof SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** A listener cannot run during long work, so with nothing to clean up the signals are left alone. */
function listen(how: 'on' | 'off'): void {
  const change = how === 'on' ? process.on.bind(process) : process.off.bind(process);
  change('exit', runAll);
  for (const signal of SIGNALS) change(signal, exitOn);
}

/** Has `task` run when this process ends, by a signal too, latest first. Gives a way to run it sooner. */
export function atExit(task: () => void): () => void {
  if (!process.listeners('exit').includes(runAll)) listen('on');
  tasks.add(task);
  return () => {
    if (tasks.delete(task)) task();
  };
}

/** Call it before long work that never yields, once the programs have ended. */
export function releaseSignals(): void {
  if (tasks.size === 0) listen('off');
}
