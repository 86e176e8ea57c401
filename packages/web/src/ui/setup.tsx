// The parts of the forms that start a game.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AskFirst } from './ask-first.tsx';
import { useFirstFocus } from './focus.ts';

export const LONGEST_NAME = 40;

const caseless = (name: string): string => name.toLowerCase();

export function NewGame(props: { isUnfinished: boolean; onClear: () => void }): JSX.Element {
  const question = props.isUnfinished && 'This game is not finished. Give it up for a new one?';
  return <AskFirst label="New game" question={question} action={props.onClear} />;
}

export function SetupForm(props: {
  readonly art: JSX.Element;
  readonly onStart: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const form = useFirstFocus<HTMLFormElement>();
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onStart();
    scrollTo(0, 0);
  };
  return (
    <form ref={form} class="panel setup" tabIndex={-1} aria-label="New game" onSubmit={submit}>
      {props.art}
      <div class="stack">
        {props.children}
        <button class="primary large">Start the game</button>
      </div>
    </form>
  );
}

export function Choice<Value extends string>(props: {
  readonly legend: string;
  readonly labels: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}): JSX.Element {
  const { legend, labels, value, onChange } = props;
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {(Object.keys(labels) as Value[]).map((each) => (
        <label>
          <input
            type="radio"
            name={legend}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {labels[each]}
        </label>
      ))}
    </fieldset>
  );
}

/** A name that is left empty is the one that its box showed: its number, or the next that is free. */
export function filledIn(names: readonly string[], noun: string): string[] {
  const filled = names.map((name) => name.trim());
  const isTaken = (name: string): boolean =>
    filled.some((each) => caseless(each) === caseless(name));
  for (const index of filled.keys())
    for (let number = index + 1; filled[index] === ''; number++)
      if (!isTaken(`${noun} ${number}`)) filled[index] = `${noun} ${number}`;
  return filled;
}

export function Names(props: {
  readonly noun: string;
  readonly names: readonly string[];
  readonly fewest: number;
  readonly most: number;
  /** Names with one key are one person's. By default, only letter case is ignored. */
  readonly keyOf?: (name: string) => string;
  readonly onChange: (names: string[]) => void;
  /** Told of the place that goes, as well as `onChange`. */
  readonly onRemove?: (index: number) => void;
}): JSX.Element {
  const { noun, names, fewest, most, keyOf = caseless, onChange, onRemove } = props;
  const list = useRef<HTMLFieldSetElement>(null);
  const filled = filledIn(names, noun);
  const keys = filled.map(keyOf);
  const isRepeat = (index: number): boolean => keys.indexOf(keys[index]) < index;
  const count = useRef(names.length);
  // A name that is added is typed next, and a button that is removed must hand on the focus.
  useLayoutEffect(() => {
    if (count.current !== names.length)
      list.current?.querySelectorAll('input')[names.length - 1].focus();
    count.current = names.length;
  }, [names.length]);
  return (
    <fieldset ref={list} class="names">
      <legend>{noun}s</legend>
      {names.map((name, index) => (
        <div>
          <input
            aria-label={`${noun} ${index + 1}`}
            placeholder={filled[index]}
            ref={(input) =>
              input?.setCustomValidity(isRepeat(index) ? 'Give each their own name.' : '')
            }
            maxLength={LONGEST_NAME}
            value={name}
            onInput={(event) => onChange(names.with(index, event.currentTarget.value))}
          />
          {names.length > fewest && (
            <button
              type="button"
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => {
                onChange(names.toSpliced(index, 1));
                onRemove?.(index);
              }}
            >
              ×
            </button>
          )}
        </div>
      ))}
      {names.length < most && (
        <button type="button" onClick={() => onChange([...names, ''])}>
          Add a {noun.toLowerCase()}
        </button>
      )}
    </fieldset>
  );
}
