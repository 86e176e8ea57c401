import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Question } from '../ui/ask-first.tsx';
import { classes } from '../ui/text.ts';
import sample from './sample.csv?raw';
import { whyNoSheet } from './words.ts';

const NO_CELLS =
  'That text is no sheet, so nothing was changed. Copy the rows with their headings.';

/** A word or a link is one line, with no cells and no marks of a game. */
function isSheet(text: string): boolean {
  return /[\t\n]|[,;: ]\s*(\d|X\b)/.test(text.trim());
}

/** Takes files that are picked, or dropped or pasted anywhere on the page. Pasted cells are a file of text. */
export function Intake(props: {
  hasSheets: boolean;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  const { hasSheets, onFiles } = props;
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const offered = useRef<File[]>([]);
  const hint = useId();
  /** @param mayBeSlip - Whether a slip of the hand could have brought them. */
  const take = (given: Iterable<File>, mayBeSlip = false): void => {
    const byName = new Intl.Collator('en', { numeric: true });
    // A file may be a week, and a drop has no order of its own.
    const files = [...given].sort((a, b) => byName.compare(a.name, b.name));
    const reasons = files.flatMap((file) => whyNoSheet(file) ?? []);
    const isNone = reasons.length === files.length;
    setRefusal(isNone && files.length > 0 ? `${files[0].name}: ${reasons[0]}` : '');
    if (isNone) return;
    offered.current = files;
    if (mayBeSlip && hasSheets) dialog.current?.showModal();
    else onFiles(files);
  };
  const takeText = (text: string): void =>
    isSheet(text) ? take([new File([text], 'Pasted cells')], true) : setRefusal(NO_CELLS);
  const takeFrom = (event: Event, data: DataTransfer | null): void => {
    setOver(false);
    const isPaste = event.type === 'paste';
    const text = (isPaste || !data?.files.length) && data?.getData('text/plain');
    if (text && event.target instanceof Element && event.target.closest('.field')) return;
    event.preventDefault();
    if (text) takeText(text);
    else take(data?.files ?? [], isPaste);
  };
  useLayoutEffect(() => {
    const until = new AbortController();
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.type === 'dragover');
    };
    addEventListener('dragover', hover, until);
    addEventListener('dragleave', hover, until);
    addEventListener('drop', (event) => takeFrom(event, event.dataTransfer), until);
    document.addEventListener('paste', (event) => takeFrom(event, event.clipboardData), until);
    return (): void => until.abort();
  });

  return (
    <section
      class={classes('intake', isOver && 'over', hasSheets && 'compact')}
      aria-labelledby={hint}
    >
      <div>
        <h2 id={hint}>Drop {hasSheets ? 'other' : 'your'} sheets here</h2>
        <p class="soft">
          CSV or .xlsx, for the season or one for each week. They never leave this device.
        </p>
      </div>
      <div class="row">
        <button class={classes(!hasSheets && 'primary')} onClick={() => picker.current?.click()}>
          Choose files
        </button>
        <textarea
          rows={1}
          aria-label="Paste cells"
          placeholder="Paste cells"
          onChange={({ currentTarget: { value } }) => value.includes('\n') && takeText(value)}
        />
        <button onClick={() => take([new File([sample], 'sample.csv')], true)}>Try a sample</button>
      </div>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Question
        dialog={dialog}
        question="Replace the league that is shown?"
        label="Replace it"
        action={() => onFiles(offered.current)}
      />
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
