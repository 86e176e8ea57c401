import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download, downloadCsv } from '../ui/download.ts';
import type { Job } from '../worker/client.ts';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';

/** Downloads the text that `job` gives, or says why there is none. */
export function DownloadButton(props: {
  label: string;
  file: string;
  job: Job<string>;
}): JSX.Element {
  const { label, file, job } = props;
  const [wanted, setWanted] = useState<{ job: Job<string> }>();
  const task = useTask(wanted?.job ?? false, [wanted]);
  useEffect(() => {
    if (task.value === undefined) return;
    if (file.endsWith('.csv')) downloadCsv(file.slice(0, -4), task.value);
    else download(file, task.value);
    setWanted(undefined);
  }, [task.value]);
  return (
    <>
      <button onClick={() => setWanted({ job })}>{label}</button>
      {task.error ? (
        <p class="refusal" role="alert">
          {task.error}
        </p>
      ) : (
        <TaskStatus task={task} label="Writing the file" />
      )}
    </>
  );
}
