import './pig.css';
import { isOver, replay, type WinBy } from '@lab/pig';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ART } from '../ui/art.tsx';
import { GameRoute, type SetupProps } from '../storage/game-route.tsx';
import { RULES } from '../ui/rules.ts';
import { Choice, filledIn, Names, SetupForm } from '../ui/setup.tsx';
import { GameView } from './game.tsx';
import { OPPONENTS, recordOf, store, type Settings } from './kept.ts';

const VARIANTS = { 'two-dice': 'Two dice', 'one-die': 'One die' } as const;
const WAYS_TO_WIN = { reaching: 'Reaching the goal', holding: 'Holding at the goal' } as const;
const MOST_PLAYERS = 10;
const HIGHEST_GOAL = 1000;

function Setup(props: SetupProps<Settings>): JSX.Element {
  const [opponent, setOpponent] = useState(props.last.opponent);
  const [friends, setFriends] = useState(props.last.friends);
  const [variant, setVariant] = useState(props.last.variant);
  const [goal, setGoal] = useState(String(props.last.goal));
  const [winBy, setWinBy] = useState<WinBy>(props.last.winBy ?? 'reaching');
  const start = (): void =>
    props.onStart({
      opponent,
      variant,
      goal: Number(goal),
      ...(winBy === 'holding' && { winBy }),
      friends: filledIn(friends, 'Player'),
    });
  return (
    <SetupForm art={ART.pig} onStart={start}>
      <Choice legend="Play against" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      {opponent === 'friends' && (
        <Names noun="Player" names={friends} fewest={2} most={MOST_PLAYERS} onChange={setFriends} />
      )}
      <Choice legend="Dice" labels={VARIANTS} value={variant} onChange={setVariant} />
      <Choice legend="Win by" labels={WAYS_TO_WIN} value={winBy} onChange={setWinBy} />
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
  return (
    <GameRoute
      title="Pig"
      tagline="Roll as often as you dare, but not a 1."
      rules={RULES.pig}
      describe={({ variant, goal, winBy }: Settings) =>
        `${VARIANTS[variant]}, first to ${winBy ? 'hold with ' : ''}${goal}`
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
