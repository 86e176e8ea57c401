// Who bowls: named before a game, and changed during it.
import { nameKey } from '@lab/bowling/sheets';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ART } from '../ui/art.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { filledIn, Names, SetupForm } from '../ui/setup.tsx';
import type { Lineup } from './entries.ts';

/** Names that would share a record cannot share a lane. */
const NAME_RULES = { noun: 'Bowler', fewest: 1, most: 12, keyOf: nameKey };

export function Setup(props: {
  readonly last: readonly string[];
  readonly onStart: (names: string[]) => void;
}): JSX.Element {
  const [names, setNames] = useState(props.last);
  return (
    <SetupForm art={ART.bowling} onStart={() => props.onStart(filledIn(names, 'Bowler'))}>
      <Names {...NAME_RULES} names={names} onChange={setNames} />
    </SetupForm>
  );
}

export function LineupForm(props: {
  readonly names: readonly string[];
  readonly onSave: (lineup: Lineup) => void;
  readonly onClose: () => void;
}): JSX.Element {
  const [names, setNames] = useState(props.names);
  const [places, setPlaces] = useState([...props.names.keys()]);
  const save = (): void =>
    props.onSave(
      filledIn(names, 'Bowler').map((name, at) => ({ name, was: places.at(at) ?? null })),
    );
  return (
    <FormDialog title="Who is bowling?" label="Save" onSubmit={save} onClose={props.onClose}>
      <Names
        {...NAME_RULES}
        names={names}
        onChange={setNames}
        onRemove={(at) => setPlaces(places.toSpliced(at, 1))}
      />
      <p class="soft small">Whoever joins late catches up. A finished game stays in the records.</p>
    </FormDialog>
  );
}
