// Takes one ball: as the pins that are left, as a count, or as a typed mark.
import './deck.css';
import { BowlingError, formatGame, isLegal, parseMove, play } from '@lab/bowling';
import type { Game, Move, Scorecard } from '@lab/bowling';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Pin } from '../ui/art.tsx';
import { classes } from '../ui/text.ts';
import { RACK } from './rack.ts';

interface Props {
  readonly game: Game;
  readonly next: NonNullable<Scorecard['next']>;
  /** What the bowler needs. It takes the place of the hint, which by then is known. */
  readonly need: string | undefined;
  readonly onBall: (ball: Move) => void;
  readonly onSkip: (() => void) | false;
}

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function labelOf(game: Game, standing: readonly number[]): string {
  if (!isLegal(game, { standing })) return 'Too many pins';
  const after = play(game, { standing });
  if (standing.length === 0) return formatGame(after).endsWith('X') ? 'Strike' : 'Spare';
  const split = after.splits.length > game.splits.length ? ' split' : '';
  return `Leave ${standing.length === RACK.length ? 'all ten' : standing.join('-')}${split}`;
}

export function Deck({ game, next, need, onBall, onSkip }: Props): JSX.Element {
  const [standing, setStanding] = useState<readonly number[]>([]);
  const [refusal, setRefusal] = useState('');
  const choose = (pins: readonly number[]): void => {
    setStanding(pins);
    setRefusal('');
  };
  useLayoutEffect(() => choose([]), [JSON.stringify(game)]);

  /** The library refuses what cannot be, and says why. */
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      setRefusal(error.message);
    }
  };
  const bowl = (ball: () => Move): void =>
    attempt(() => {
      onBall(ball());
      choose([]);
    });
  const toggle = (pin: number): void =>
    attempt(() => {
      const others = standing.filter((each) => each !== pin);
      const pins = standing.includes(pin) ? others : [...others, pin].sort((a, b) => a - b);
      play(game, { standing: pins });
      choose(pins);
    });
  useLayoutEffect(() => {
    const type = (event: KeyboardEvent): void => {
      const isMark =
        /^[\dxf/-]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
      if (!isMark || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      // A key that is held down is one ball.
      if (!event.repeat) bowl(() => parseMove(game, event.key));
    };
    addEventListener('keydown', type);
    return (): void => removeEventListener('keydown', type);
  });

  return (
    <>
      <div
        class={classes('deck wood', standing.length > 0 && 'chosen')}
        role="group"
        aria-label="Pins left standing"
      >
        {RACK.map(([pin, row, column]) => (
          <button
            style={{ gridRow: `${row} / span 2`, gridColumn: column }}
            aria-label={`Pin ${pin}`}
            aria-pressed={standing.includes(pin)}
            aria-disabled={next.pins?.includes(pin) === false}
            onClick={() => toggle(pin)}
          >
            <Pin />
            <span>{pin}</span>
          </button>
        ))}
      </div>
      <div class="row">
        <button class="primary large" onClick={() => bowl(() => ({ standing }))}>
          {labelOf(game, standing)}
        </button>
        {onSkip && <button onClick={onSkip}>Skip</button>}
      </div>
      <p class={refusal ? 'refusal' : need ? 'need' : 'soft small'} role="status">
        {refusal || (need ?? 'Tap the pins left, or how many fell:')}
      </p>
      <div class="counts" role="group" aria-label="Pins knocked down">
        {COUNTS.map((pins) => (
          <button aria-disabled={pins > next.standing} onClick={() => bowl(() => pins)}>
            {pins}
          </button>
        ))}
        <button onClick={() => bowl(() => 'foul')}>Foul</button>
      </div>
      <p class="soft small keys">Or type it: 0 to 9, x for a strike, / for a spare.</p>
    </>
  );
}
