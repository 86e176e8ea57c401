import type { JSX } from 'preact';
import type { Task } from './task.ts';

/** A task's progress and the way to stop it; or why it has no answer, and the way to go on. */
export function TaskStatus({
  task,
  label,
}: {
  task: Task<unknown>;
  label: string;
}): JSX.Element | null {
  const { state, progress, error } = task;
  if (state === 'off' || state === 'done') return null;
  const isWorking = state === 'working';
  return (
    <div class={`task ${state}`}>
      <span role="status">
        {isWorking ? `${label}…` : (error ?? `Stopped: ${label.toLowerCase()}.`)}
      </span>
      {isWorking && (
        <progress aria-label={label} {...(progress !== undefined && { value: progress })} />
      )}
      <button onClick={isWorking ? task.stop : task.retry}>{isWorking ? 'Stop' : 'Go on'}</button>
    </div>
  );
}
