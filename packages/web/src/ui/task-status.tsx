import type { JSX } from 'preact';
import { useHandedOnFocus } from './focus.ts';

interface Props {
  /** As `useTask` gives it. */
  readonly task: {
    readonly state: 'off' | 'working' | 'stopped' | 'failed' | 'done';
    readonly progress?: number;
    readonly error?: string;
    readonly stop: () => void;
    readonly retry: () => void;
  };
  readonly label: string;
}

function Unfinished({ task, label }: Props): JSX.Element {
  const { state, progress, error } = task;
  const line = useHandedOnFocus<HTMLDivElement>();
  const isWorking = state === 'working';
  return (
    <div ref={line} class={`task ${state}`}>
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

/** A task's progress and the way to stop it; or why it has no answer, and the way to go on. */
export function TaskStatus(props: Props): JSX.Element | null {
  const { state } = props.task;
  return state === 'off' || state === 'done' ? null : <Unfinished {...props} />;
}
