import './entrap.css';
import { fairStart, isOver, newGame, replay } from '@lab/entrap';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ART } from '../ui/art.tsx';
import { GameRoute, type SetupProps } from '../storage/game-route.tsx';
import { RULES } from '../ui/rules.ts';
import { Choice, filledIn, Names, SetupForm } from '../ui/setup.tsx';
import { GameView } from './game.tsx';
import { OPPONENTS, recordOf, STARTS, store, type Settings } from './kept.ts';

const MOVEMENTS = { king: '8 directions', orthogonal: '4 directions' } as const;
const FIRSTS = { player: 'You', computer: 'The computer' } as const;

function Setup({ last, onStart }: SetupProps<Settings>): JSX.Element {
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
  return (
    <GameRoute
      title="Entrap"
      tagline="Leave your rival no step to take."
      rules={RULES.entrap}
      describe={({ start, opponent }: Settings) =>
        `${MOVEMENTS[start.movement]}, ${opponent === 'friend' ? 'two players' : `${opponent} level`}`
      }
      store={store}
      recordOf={recordOf}
      replay={replay}
      isOver={isOver}
      Setup={Setup}
      GameView={GameView}
    />
  );
}
