import './bowling.css';
import { isOver } from '@lab/bowling';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { StorageWarning } from '../storage/warning.tsx';
import { ART } from '../ui/art.tsx';
import { Heading } from '../ui/heading.tsx';
import { filledIn, Names, NewGame, SetupForm } from '../ui/setup.tsx';
import { finishedGames, gamesOn, store } from './kept.ts';
import { LaneView } from './lane.tsx';
import { Records } from './records.tsx';

const MOST_BOWLERS = 12;

/** Swedish writes a date as 2031-12-24, and this one is by the local clock. */
const today = (): string => new Date().toLocaleDateString('sv');

function Setup(props: {
  last: readonly string[];
  onStart: (names: string[]) => void;
}): JSX.Element {
  const [names, setNames] = useState(props.last);
  return (
    <SetupForm art={ART.bowling} onStart={() => props.onStart(filledIn(names, 'Bowler'))}>
      <Names noun="Bowler" names={names} fewest={1} most={MOST_BOWLERS} onChange={setNames} />
    </SetupForm>
  );
}

export function Bowling(): JSX.Element {
  const [kept, keep] = useStore(store);
  const { names, lane } = kept;
  const games = useMemo(() => lane && gamesOn(names, lane), [kept]);
  const over = games?.filter(isOver);
  // The records can be long, and change only when a game ends or an ended one is corrected.
  const finished = useMemo(() => finishedGames(kept), [kept.past, JSON.stringify(over)]);
  const isUnfinished = Boolean(lane?.entries.length) && over?.length !== names.length;
  return (
    <>
      <Heading title="Bowling" detail={!lane && 'Keep score on a lane, pin by pin or by counts.'}>
        {lane && (
          <NewGame
            isUnfinished={isUnfinished}
            onClear={() => keep({ names, lane: null, past: finished })}
          />
        )}
      </Heading>
      <StorageWarning store={store} />
      {lane && games ? (
        <LaneView
          names={names}
          games={games}
          onEntry={(entry) =>
            keep({ ...kept, lane: { ...lane, entries: [...lane.entries, entry] } })
          }
          onUndo={() => keep({ ...kept, lane: { ...lane, entries: lane.entries.slice(0, -1) } })}
        />
      ) : (
        <Setup
          last={names}
          onStart={(next) => keep({ ...kept, names: next, lane: { date: today(), entries: [] } })}
        />
      )}
      <Records games={finished} onForget={!lane && ((): void => keep({ ...kept, past: [] }))} />
    </>
  );
}
