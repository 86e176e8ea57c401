import type { JSX } from 'preact';
import { useHandedOnFocus } from './focus.ts';

/** A button that stays pressed. */
export function Toggle(props: {
  readonly label: string;
  readonly state: readonly [boolean, (isOn: boolean) => void];
}): JSX.Element {
  const [isOn, set] = props.state;
  const button = useHandedOnFocus<HTMLButtonElement>();
  return (
    <button ref={button} aria-pressed={isOn} onClick={() => set(!isOn)}>
      {props.label}
    </button>
  );
}
