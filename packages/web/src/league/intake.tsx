import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../ui/text.ts';
import sample from './sample.csv?raw';

/** Takes files that are picked, or dropped or pasted anywhere on the page. Pasted cells are a file of text. */
export function Intake(props: {
  isCompact: boolean;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  const [isOver, setOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const hint = useId();
  const take = (files: Iterable<File>): void => {
    const byName = new Intl.Collator('en', { numeric: true });
    // A file may be a week, and a drop has no order of its own.
    const sorted = [...files].sort((a, b) => byName.compare(a.name, b.name));
    if (sorted.length > 0) props.onFiles(sorted);
  };
  const takeFrom = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    setOver(false);
    const text = data?.getData('text/plain');
    if (text && (event.type === 'paste' || !data?.files.length))
      take([new File([text], 'Pasted cells')]);
    else take(data?.files ?? []);
  };
  useLayoutEffect(() => {
    const until = new AbortController();
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.type === 'dragover');
    };
    const paste = (event: ClipboardEvent): void => {
      if (!(event.target instanceof HTMLInputElement)) takeFrom(event, event.clipboardData);
    };
    addEventListener('dragover', hover, until);
    addEventListener('dragleave', hover, until);
    addEventListener('drop', (event) => takeFrom(event, event.dataTransfer), until);
    document.addEventListener('paste', paste, until);
    return (): void => until.abort();
  });

  return (
    <section
      class={classes('intake', isOver && 'over', props.isCompact && 'compact')}
      aria-labelledby={hint}
    >
      <div>
        <h2 id={hint}>Drop {props.isCompact ? 'other' : 'your'} sheets here</h2>
        <p class="soft">
          CSV or .xlsx, for the season or one for each week. They never leave this device.
        </p>
      </div>
      <div class="row">
        <button
          class={classes(!props.isCompact && 'primary')}
          onClick={() => picker.current?.click()}
        >
          Choose files
        </button>
        <textarea
          rows={1}
          aria-label="Paste cells"
          placeholder="Paste cells"
          onChange={({ currentTarget }) =>
            currentTarget.value.includes('\n') &&
            take([new File([currentTarget.value], 'Pasted cells')])
          }
        />
        <button onClick={() => take([new File([sample], 'sample.csv')])}>Try a sample</button>
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files ?? []);
          // Otherwise the same file, once corrected, could not be picked again.
          currentTarget.value = '';
        }}
      />
    </section>
  );
}
