// The optimal policy as a heat map: up is your score, and across is the opponent's.
import './policy.css';
import type { Game } from '@lab/pig';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { percent } from '../ui/text.ts';
import { TaskStatus } from '../worker/status.tsx';
import { useTask } from '../worker/task.ts';

/** From each lowest turn total. They darken in order, so that they read without colour too. */
const BANDS = [
  { from: 0, label: 'never', colour: [38, 30, 70] },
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

function HeatMap({ holds, game }: { holds: Uint16Array; game: Game }): JSX.Element {
  const { goal } = game;
  const within = (score: number): number => Math.min(Math.max(Math.floor(score), 0), goal - 1);
  const [[own, other], setScores] = useState(game.scores.map(within));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, holds, goal);
  }, [holds]);

  const point = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void => {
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
  const total = holds[own * goal + other];
  return (
    <>
      <div class="heat">
        <span class="up">Your score, 0 to {goal - 1} →</span>
        <div onPointerMove={point} onPointerDown={point}>
          <canvas
            ref={canvas}
            width={goal}
            height={goal}
            role="img"
            aria-label="A heat map of where to hold. The sliders below read it out."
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
      <ul class="bands" aria-label="Turn totals at which to hold">
        {[...BANDS.slice(1), BANDS[0]].map(({ label, colour }) => (
          <li style={{ '--band': `rgb(${colour.join(' ')})` }}>{label}</li>
        ))}
      </ul>
      <p role="status">
        At {own} to {other},{' '}
        <b>{total === 0 ? 'never hold: roll for the goal' : `hold at ${total}`}</b>.
      </p>
      <div class="fields">
        {slider('Your score', 0)}
        {slider('Their score', 1)}
      </div>
    </>
  );
}

export function Policy({ game }: { game: Game }): JSX.Element {
  const { variant, goal } = game;
  const [isOpen, setOpen] = useState(false);
  const policy = useTask(isOpen && (({ pig }) => pig.policyOf({ variant, goal })), [variant, goal]);
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>When perfect play holds</summary>
      <div class="stack">
        <TaskStatus task={policy} label="Drawing the map" />
        {policy.value && <HeatMap holds={policy.value} game={game} />}
      </div>
    </details>
  );
}
