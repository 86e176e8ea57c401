import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** The words on the button that agrees. */
  readonly label: string;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A form that is open for as long as it is drawn. */
export function FormDialog({ title, label, onSubmit, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // It is closed before it goes, so that the browser gives the focus back.
  const close = (): void => {
    dialog.current?.close();
    onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    close();
    onSubmit();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={id}>{title}</h2>
        {children}
        <div class="row">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary">{label}</button>
        </div>
      </form>
    </dialog>
  );
}
