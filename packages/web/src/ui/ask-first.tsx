import type { JSX, RefObject } from 'preact';
import { useId, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  /** With none, there is nothing to lose, and the button just acts. */
  readonly question: string | false;
  readonly action: () => void;
}

/** Asks when `dialog` is shown, and acts on a yes. */
export function Question(props: Props & { dialog: RefObject<HTMLDialogElement> }): JSX.Element {
  const { label, question, action, dialog } = props;
  const id = useId();
  const agree = (): void => {
    dialog.current?.close();
    action();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id}>
      <p id={id}>{question}</p>
      <div class="row">
        <button onClick={() => dialog.current?.close()}>Keep it</button>
        <button class="primary" onClick={agree}>
          {label}
        </button>
      </div>
    </dialog>
  );
}

/** A button for what cannot be undone. */
export function AskFirst(props: Props): JSX.Element {
  const { label, question, action } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button onClick={question ? (): void => dialog.current?.showModal() : action}>{label}</button>
      {question && <Question {...props} dialog={dialog} />}
    </>
  );
}
