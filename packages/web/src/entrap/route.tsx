import './entrap.css';
import { fairStart, isOver, newGame } from '@lab/entrap';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { StorageWarning } from '../storage/warning.tsx';
import { ART } from '../ui/art.tsx';
import { Heading } from '../ui/heading.tsx';
import { Choice, filledIn, Names, NewGame, SetupForm } from '../ui/setup.tsx';
import { GameView } from './game.tsx';
import { OPPONENTS, positionsOf, STARTS, store, type Settings } from './kept.ts';

const MOVEMENTS = { king: '8 directions', orthogonal: '4 directions' } as const;
const FIRSTS = { player: 'You', computer: 'The computer' } as const;

function Setup({
  last,
  onStart,
}: {
  last: Settings;
  onStart: (settings: Settings) => void;
}): JSX.Element {
  const [opponent, setOpponent] = useState(last.opponent);
  const [friends, setFriends] = useState(last.friends);
  const [movement, setMovement] = useState(last.start.movement);
  const [first, setFirst] = useState<keyof typeof FIRSTS>(
    last.start.computerFirst ? 'computer' : 'player',
  );
  const [cells, setCells] = useState(last.cells);
  const begin = (): void => {
    const pieces = cells === 'fair' ? fairStart(Math.random, { movement }) : {};
    const computerFirst = opponent !== 'friend' && first === 'computer';
    const start = newGame({ ...pieces, movement, computerFirst });
    onStart({ opponent, friends: filledIn(friends, 'Player'), cells, start });
  };
  return (
    <SetupForm art={ART.entrap} onStart={begin}>
      <Choice legend="Play against" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      {opponent === 'friend' ? (
        <Names noun="Player" names={friends} fewest={2} most={2} onChange={setFriends} />
      ) : (
        <Choice legend="First to move" labels={FIRSTS} value={first} onChange={setFirst} />
      )}
      <Choice legend="Steps" labels={MOVEMENTS} value={movement} onChange={setMovement} />
      <Choice legend="Start" labels={STARTS} value={cells} onChange={setCells} />
    </SetupForm>
  );
}

export function Entrap(): JSX.Element {
  const [kept, keep] = useStore(store);
  const { opponent, start, moves } = kept;
  const positions = useMemo(() => positionsOf(start, moves ?? []), [kept]);
  const isUnfinished = positions.length > 1 && !positions.some(isOver);
  const level = opponent === 'friend' ? 'two players' : `${opponent} level`;
  return (
    <>
      <Heading
        title="Entrap"
        detail={
          moves ? `${MOVEMENTS[start.movement]}, ${level}` : 'Leave your rival no step to take.'
        }
      >
        {moves && (
          <NewGame isUnfinished={isUnfinished} onClear={() => keep({ ...kept, moves: null })} />
        )}
      </Heading>
      <StorageWarning store={store} />
      {moves ? (
        <GameView
          settings={kept}
          positions={positions}
          moves={moves}
          onMoves={(next) => keep({ ...kept, moves: next })}
        />
      ) : (
        <Setup last={kept} onStart={(settings) => keep({ ...settings, moves: [] })} />
      )}
    </>
  );
}
