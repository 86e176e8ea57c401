import type { JSX } from 'preact';

export interface Option<Value> {
  readonly pick: Value;
  readonly label: string;
}

export function optionsFor<Text extends string>(texts: readonly Text[]): Option<Text>[] {
  return texts.map((pick) => ({ pick, label: pick }));
}

export function Select<Value>(props: {
  readonly label: string;
  /** What holds if nothing is picked. */
  readonly usual: string;
  readonly options: readonly Option<Value>[];
  readonly picked: Value | undefined;
  readonly onPick: (pick: Value | undefined) => void;
}): JSX.Element {
  const { label, usual, picked, onPick } = props;
  // A pick that was kept from another sheet still holds, so it must show.
  const isListed = picked === undefined || props.options.some(({ pick }) => pick === picked);
  const options = [
    ...props.options,
    ...(isListed ? [] : [{ pick: picked, label: String(picked) }]),
  ];
  return (
    <label class="field">
      {label}
      <select
        onChange={({ currentTarget: { selectedIndex } }) =>
          onPick(selectedIndex > 0 ? options[selectedIndex - 1].pick : undefined)
        }
      >
        <option selected={picked === undefined}>{usual}</option>
        {options.map(({ pick, label: text }) => (
          <option selected={pick === picked}>{text}</option>
        ))}
      </select>
    </label>
  );
}
