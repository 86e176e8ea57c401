// The rules that are lists: rulings, and other spellings of a name.
import { BowlingError } from '@lab/bowling';
import { weekName, type Rules } from '@lab/bowling/league';
import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useId, useState } from 'preact/hooks';
import { signed } from './words.ts';
import type { Names } from './work.ts';

interface Props {
  readonly rules: Rules;
  readonly names: Names;
  /** Throws the library's refusal. */
  readonly onChange: (rules: Rules) => void;
}

function List(props: {
  readonly title: string;
  readonly action: string;
  readonly items: readonly string[];
  readonly onAdd: (field: (name: string) => string) => void;
  readonly onRemove: (at: number) => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { title, action, items, onAdd, onRemove, children } = props;
  const [refusal, setRefusal] = useState('');
  const add = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      onAdd((name) => (form.elements.namedItem(name) as HTMLInputElement).value.trim());
      form.reset();
      setRefusal('');
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <form class="stack entries" aria-label={title} onSubmit={add}>
      <h2 class="label">{title}</h2>
      {items.map((item, at) => (
        <p class="small">
          {item}
          <button type="button" aria-label={`Remove ${item}`} onClick={() => onRemove(at)}>
            Remove
          </button>
        </p>
      ))}
      <div class="fields">{children}</div>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <button>{action}</button>
    </form>
  );
}

function Choice(props: { label: string; name: string; all: readonly string[] }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select name={props.name} required>
        <option value="">Pick one</option>
        {props.all.map((each) => (
          <option value={each}>{each}</option>
        ))}
      </select>
    </label>
  );
}

export function Rulings({ rules, names, onChange }: Props): JSX.Element {
  const { adjustments = [] } = rules;
  return (
    <List
      title="Rulings"
      action="Add the ruling"
      items={adjustments.map(
        ({ week, team, points, reason }) =>
          `${team} ${signed(points)} in ${weekName(String(week))}: ${reason}`,
      )}
      onAdd={(field) => {
        const [week, team, points, reason] = ['week', 'team', 'points', 'reason'].map(field);
        const ruling = { week, team, points: Number(points), reason };
        onChange({ ...rules, adjustments: [...adjustments, ruling] });
      }}
      onRemove={(at) => onChange({ ...rules, adjustments: adjustments.toSpliced(at, 1) })}
    >
      <Choice label="In week" name="week" all={names.weeks} />
      <Choice label="For" name="team" all={names.teams} />
      <label class="field">
        Points, such as -2
        <input name="points" type="number" step="any" required />
      </label>
      <label class="field">
        Reason
        <input name="reason" required />
      </label>
    </List>
  );
}

export function Aliases({ rules, names, onChange }: Props): JSX.Element {
  const pairs = Object.entries(rules.aliases ?? {});
  const change = (all: [string, string][]): void =>
    onChange({ ...rules, aliases: Object.fromEntries(all) });
  const list = useId();
  return (
    <List
      title="Aliases: two spellings of one bowler"
      action="Add the spelling"
      items={pairs.map(([wrong, right]) => `${wrong} is ${right}`)}
      onAdd={(field) => change([...pairs, [field('wrong'), field('right')]])}
      onRemove={(at) => change(pairs.toSpliced(at, 1))}
    >
      <label class="field">
        Written as
        <input name="wrong" list={list} required />
      </label>
      <label class="field">
        Is really
        <input name="right" list={list} required />
      </label>
      <datalist id={list}>
        {names.bowlers.map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </List>
  );
}
