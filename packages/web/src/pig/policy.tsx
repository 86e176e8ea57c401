// The optimal policy as a heat map: up is the score of the player to move, and across is the opponent's.
import './policy.css';
import { newGame, type Game } from '@lab/pig';
import type { HoldRange } from '@lab/pig/solver';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes, percent } from '../ui/text.ts';
import { Toggle } from '../ui/toggle.tsx';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';

interface Props {
  readonly names: readonly string[];
  /** A game for two that is not over. */
  readonly game: Game;
}

/** From each lowest turn total. They darken in order, so that they read without colour too. */
const BANDS = [
  { from: 0, label: 'not before the goal', colour: [38, 30, 70] },
  { from: 1, label: 'under 13', colour: [253, 240, 200] },
  { from: 13, label: '13–16', colour: [249, 208, 130] },
  { from: 17, label: '17–20', colour: [243, 163, 88] },
  { from: 21, label: '21–25', colour: [224, 108, 68] },
  { from: 26, label: '26–34', colour: [178, 58, 72] },
  { from: 35, label: '35 up', colour: [116, 38, 88] },
];

function paint(canvas: HTMLCanvasElement, holds: Uint16Array, goal: number): void {
  const bytes = Array.from({ length: goal + 1 }, (_, total) => [
    ...(BANDS.findLast(({ from }) => from <= total) ?? BANDS[0]).colour,
    255,
  ]);
  const palette = new Uint32Array(Uint8Array.from(bytes.flat()).buffer);
  const image = new ImageData(goal, goal);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < holds.length; at++) pixels[at] = palette[holds[at]];
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

function adviceOf(ranges: readonly HoldRange[]): string {
  if (ranges.length === 0) return 'never hold: roll for the goal';
  const totals = ranges.map(({ from, to }) => {
    if (to === null) return `${from} or more`;
    return to === from ? String(from) : `${from}–${to}`;
  });
  return `hold at ${totals.join(', ')}`;
}

/** Every turn total at which the player to move should hold. */
function Reading({ game }: { game: Game }): JSX.Element {
  const task = useTask(({ pig }) => pig.holdsIn(game), [game.current, ...game.scores]);
  const read = task.latest;
  return (
    <>
      <p role="status" class={classes('reading', !task.value && 'stale')}>
        {read && (
          <>
            At {read.game.scores[read.game.current]} to {read.game.scores[1 - read.game.current]},{' '}
            <b>{adviceOf(read.ranges)}</b>.{read.ranges.length > 0 && ' Otherwise roll.'}
          </>
        )}
      </p>
      <TaskStatus task={task} label="Reading the map" />
    </>
  );
}

function HeatMap({ holds, names, game }: Props & { holds: Uint16Array }): JSX.Element {
  const { goal, scores, current } = game;
  const within = (score: number): number => Math.min(Math.max(Math.floor(score), 0), goal - 1);
  const [picked, setScores] = useState<number[]>();
  const [own, other] = picked ?? [scores[current], scores[1 - current]];
  const follow = (isOn: boolean): void => setScores(isOn ? undefined : [own, other]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, holds, goal);
  }, [holds]);

  const point = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void => {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    setScores(
      [(bottom - clientY) / height, (clientX - left) / width].map((share) => within(share * goal)),
    );
  };
  const slider = (label: string, seat: number): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="range"
        max={goal - 1}
        value={[own, other][seat]}
        onInput={(event) => setScores([own, other].with(seat, event.currentTarget.valueAsNumber))}
      />
    </label>
  );
  return (
    <>
      <div class="heat">
        <span class="up">Your score, 0 to {goal - 1} →</span>
        <div onClick={point}>
          <canvas
            ref={canvas}
            width={goal}
            height={goal}
            role="img"
            aria-label="A heat map of the lowest turn total at which to hold. The sliders below read it out."
          />
          <i
            style={{
              left: percent((other + 0.5) / goal, 2),
              bottom: percent((own + 0.5) / goal, 2),
            }}
          />
        </div>
        <span class="across">Their score, 0 to {goal - 1} →</span>
      </div>
      <p class="label">The lowest turn total at which to hold</p>
      <ul class="bands">
        {[...BANDS.slice(1), BANDS[0]].map(({ label, colour }) => (
          <li style={{ '--band': `rgb(${colour.join(' ')})` }}>{label}</li>
        ))}
      </ul>
      <div class="advice">
        <Toggle label="Follow the game" state={[!picked, follow]} />
        <p>{picked ? 'At the scores that you picked' : `To move: ${names[current]}`}</p>
      </div>
      <Reading
        game={picked ? newGame({ ...game, scores: picked, current: 0, turnTotal: 0 }) : game}
      />
      <div class="fields">
        {slider('Your score', 0)}
        {slider('Their score', 1)}
      </div>
    </>
  );
}

export function Policy({ names, game }: Props): JSX.Element {
  const { variant, goal } = game;
  const [isOpen, setOpen] = useState(false);
  const policy = useTask(isOpen && (({ pig }) => pig.policyOf({ variant, goal })), [variant, goal]);
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>When perfect play holds</summary>
      <div class="stack">
        <TaskStatus task={policy} label="Drawing the map" />
        {policy.value && <HeatMap holds={policy.value} names={names} game={game} />}
      </div>
    </details>
  );
}
