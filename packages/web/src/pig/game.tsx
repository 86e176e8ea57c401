import { act, choices, holdAt, isOver, seatToMove } from '@lab/pig';
import type { Choice, Game, Move } from '@lab/pig';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useFirstFocus } from '../ui/focus.ts';
import type { GameProps } from '../storage/game-route.tsx';
import { classes } from '../ui/text.ts';
import { Toggle } from '../ui/toggle.tsx';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';
import { namesOf, type Settings } from './kept.ts';
import { AdviceView, Chances, Review } from './odds.tsx';
import { Policy } from './policy.tsx';
import { DiceTray, Seats } from './table.tsx';

type Props = GameProps<Settings, Game, Move>;

/** The computer is this slow on purpose, so that each of its rolls can be seen. */
const PAUSE_MS = 900;
const HOLD_AT_20 = holdAt(20);

export function GameView({ settings, positions, moves, onMoves }: Props): JSX.Element {
  const { variant, goal, opponent } = settings;
  const [names, game] = [namesOf(settings), positions[moves.length]];
  const isDuel = names.length === 2;
  const solving = useTask(isDuel && (({ pig }) => pig.prepare({ variant, goal })), [variant, goal]);
  const isSolved = solving.state === 'done';
  const odds = useTask(isSolved && (({ pig }) => pig.oddsOf(positions, moves)), [positions]);
  useEffect(() => {
    if (odds.value === null) solving.retry();
  }, [odds.value]);
  const [wantsAdvice, setWantsAdvice] = useState(false);
  const roller = useFirstFocus<HTMLButtonElement>();

  const open = choices(game);
  const choose = (choice: Choice): void => {
    if (open.includes(choice)) onMoves([...moves, act(game, choice, Math.random).move]);
  };
  const isComputers = opponent !== 'friends' && seatToMove(game) === 1;
  const plan = opponent === 'optimal' ? odds.value?.advice?.action : HOLD_AT_20(game);
  useEffect(() => {
    if (!isComputers || !plan) return undefined;
    const timer = setTimeout(() => choose(plan), PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [game, plan]);

  const mayRoll = !isComputers && !isOver(game);
  return (
    <div class="panes pig">
      <section class="panel stack" aria-label="The table">
        <Seats names={names} game={game} />
        <DiceTray names={names} positions={positions} moves={moves} />
        <div class="actions">
          <button
            ref={roller}
            class="primary large"
            aria-disabled={!mayRoll}
            onClick={() => mayRoll && choose('roll')}
          >
            Roll
          </button>
          <button
            class="large"
            aria-disabled={!mayRoll || !open.includes('hold')}
            onClick={() => mayRoll && choose('hold')}
          >
            Hold
          </button>
        </div>
        <TaskStatus task={solving} label="Working out the odds" />
        {isDuel && (
          <div class="advice">
            {!isOver(game) && <Toggle label="Advice" state={[wantsAdvice, setWantsAdvice]} />}
            <p role="status">
              {wantsAdvice && mayRoll && <AdviceView advice={odds.value?.advice} />}
            </p>
          </div>
        )}
      </section>
      {isDuel && (
        <div class="stack">
          <section class="panel stack">
            <h2>Chance of winning</h2>
            <div class={classes('stack odds', !odds.value && 'stale')}>
              {odds.latest ? (
                <Chances names={names} chances={odds.latest.chances} />
              ) : (
                <p>Not known yet.</p>
              )}
            </div>
            <TaskStatus task={odds} label="Following the game" />
          </section>
          {isOver(game) && odds.value && (
            <Review
              names={names}
              mistakes={odds.value.mistakes.filter(
                ({ player }) => opponent === 'friends' || player === 0,
              )}
            />
          )}
          <Policy names={names} game={positions.findLast((at) => !isOver(at)) ?? game} />
        </div>
      )}
    </div>
  );
}
