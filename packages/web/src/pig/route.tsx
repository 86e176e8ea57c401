import './pig.css';
import { isOver } from '@lab/pig';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { StorageWarning } from '../storage/warning.tsx';
import { ART } from '../ui/art.tsx';
import { Heading } from '../ui/heading.tsx';
import { Choice, filledIn, Names, NewGame, SetupForm } from '../ui/setup.tsx';
import { GameView } from './game.tsx';
import { OPPONENTS, positionsOf, store, type Settings } from './kept.ts';

const VARIANTS = { 'two-dice': 'Two dice', 'one-die': 'One die' } as const;
const MOST_PLAYERS = 10;
const HIGHEST_GOAL = 1000;

function Setup(props: { last: Settings; onStart: (settings: Settings) => void }): JSX.Element {
  const [opponent, setOpponent] = useState(props.last.opponent);
  const [friends, setFriends] = useState(props.last.friends);
  const [variant, setVariant] = useState(props.last.variant);
  const [goal, setGoal] = useState(String(props.last.goal));
  const start = (): void =>
    props.onStart({ opponent, variant, goal: Number(goal), friends: filledIn(friends, 'Player') });
  return (
    <SetupForm art={ART.pig} onStart={start}>
      <Choice legend="Play against" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      {opponent === 'friends' && (
        <Names noun="Player" names={friends} fewest={2} most={MOST_PLAYERS} onChange={setFriends} />
      )}
      <Choice legend="Dice" labels={VARIANTS} value={variant} onChange={setVariant} />
      <label class="field short">
        Goal
        <input
          type="number"
          required
          min={1}
          max={HIGHEST_GOAL}
          value={goal}
          onInput={(event) => setGoal(event.currentTarget.value)}
        />
      </label>
    </SetupForm>
  );
}

export function Pig(): JSX.Element {
  const [kept, keep] = useStore(store);
  const { moves } = kept;
  const positions = useMemo(() => positionsOf(kept, moves ?? []), [kept]);
  const isUnfinished = positions.length > 1 && !positions.some(isOver);
  return (
    <>
      <Heading
        title="Pig"
        detail={
          moves
            ? `${VARIANTS[kept.variant]}, first to ${kept.goal}`
            : 'Roll as often as you dare, but not a 1.'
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
          onMove={(move) => keep({ ...kept, moves: [...moves, move] })}
        />
      ) : (
        <Setup last={kept} onStart={(settings) => keep({ ...settings, moves: [] })} />
      )}
    </>
  );
}
