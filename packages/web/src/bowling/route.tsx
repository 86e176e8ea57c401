import './bowling.css';
import { isOver } from '@lab/bowling';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { StorageWarning } from '../storage/warning.tsx';
import { AskFirst } from '../ui/ask-first.tsx';
import { Heading } from '../ui/heading.tsx';
import { NewGame } from '../ui/setup.tsx';
import { laneOf, type Bowler } from './entries.ts';
import { finishedOnLane, store, type KeptLane } from './kept.ts';
import { LaneView } from './lane.tsx';
import { LineupForm, Setup } from './lineup.tsx';
import { Records } from './records.tsx';

/** Swedish writes a date as 2031-12-24, and this one is by the local clock. */
const today = (): string => new Date().toLocaleDateString('sv');

function LaneButtons(props: {
  readonly lane: KeptLane;
  readonly bowlers: readonly Bowler[];
  readonly onChange: (lane: KeptLane) => void;
  readonly onClear: () => void;
}): JSX.Element {
  const { lane, bowlers, onChange, onClear } = props;
  /** Whom the form was opened for. It closes if another tab changes them. */
  const [edited, setEdited] = useState<readonly Bowler[]>();
  if (lane.correction) {
    const question = 'A frame is still being corrected. Drop that, and start a new game?';
    return <AskFirst label="New game" question={question} action={onClear} />;
  }
  const isUnfinished = lane.entries.length > 0 && !bowlers.every(({ game }) => isOver(game));
  return (
    <div class="row compact">
      <button onClick={() => setEdited(bowlers)}>Bowlers</button>
      <NewGame isUnfinished={isUnfinished} onClear={onClear} />
      {edited === bowlers && (
        <LineupForm
          names={bowlers.map(({ name }) => name)}
          onSave={(lineup) => onChange({ ...lane, entries: [...lane.entries, { lineup }] })}
          onClose={() => setEdited(undefined)}
        />
      )}
    </div>
  );
}

export function Bowling(): JSX.Element {
  const [kept, keep] = useStore(store);
  const { names, lane, past } = kept;
  const { bowlers } = useMemo(() => laneOf(names, lane?.entries ?? []), [names, lane?.entries]);
  const recent = finishedOnLane(kept);
  // The records can be long, and change only when a game ends or an ended one is changed.
  const finished = useMemo(() => [...past, ...recent], [past, JSON.stringify(recent)]);
  const change = (next: KeptLane): void => keep({ ...kept, lane: next });
  const start = (next: string[]): void =>
    keep({ names: next, lane: { date: today(), entries: [], correction: null }, past });
  const clear = (): void =>
    keep({ names: bowlers.map(({ name }) => name), lane: null, past: finished });
  return (
    <>
      <Heading title="Bowling" detail={!lane && 'Keep score on a lane, pin by pin or by counts.'}>
        {lane && <LaneButtons lane={lane} bowlers={bowlers} onChange={change} onClear={clear} />}
      </Heading>
      <StorageWarning store={store} />
      {lane ? (
        <LaneView names={names} lane={lane} bowlers={bowlers} past={past} onChange={change} />
      ) : (
        <Setup last={names} onStart={start} />
      )}
      <Records
        games={finished}
        past={past}
        onForget={!lane && ((): void => keep({ ...kept, past: [] }))}
      />
    </>
  );
}
