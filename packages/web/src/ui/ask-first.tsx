import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  /** With none, there is nothing to lose, and the button just acts. */
  readonly question: string | false;
  readonly action: () => void;
}

/** A button for what cannot be undone. */
export function AskFirst({ label, question, action }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const agree = (): void => {
    dialog.current?.close();
    action();
  };
  return (
    <>
      <button onClick={question ? (): void => dialog.current?.showModal() : action}>{label}</button>
      {question && (
        <dialog ref={dialog} aria-labelledby={id}>
          <p id={id}>{question}</p>
          <div class="row">
            <button onClick={() => dialog.current?.close()}>Keep it</button>
            <button class="primary" onClick={agree}>
              {label}
            </button>
          </div>
        </dialog>
      )}
    </>
  );
}
