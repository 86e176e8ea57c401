import './card.css';
import { scorecard, type Frame } from '@lab/bowling';
import { formatChance } from '@lab/bowling/odds';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../ui/text.ts';
import type { Bowler } from './entries.ts';
import type { Chances } from './odds.ts';
import { frameInWords } from './words.ts';

export interface CardFrame {
  readonly bowler: number;
  readonly frame: number;
}

interface Props {
  readonly bowlers: readonly Bowler[];
  readonly chances: Chances | undefined;
  readonly active: CardFrame | undefined;
  /** What the active frame shows while it is entered again. */
  readonly draft: Frame | undefined;
  readonly onPick: (place: CardFrame) => void;
}

/** A split is ringed, as on paper. */
function Mark({ mark }: { mark: string }): JSX.Element {
  const kind = classes(mark.startsWith('S') && 'split', 'X/'.includes(mark) && 'clear');
  return <span class={kind}>{mark.replace('S', '').replace('-', '–')}</span>;
}

export function Card({ bowlers, chances, active, draft, onPick }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  // On a phone a long card scrolls, so that the pins stay in sight.
  useLayoutEffect(() => {
    const row = card.current?.querySelector<HTMLElement>('.up');
    if (row)
      card.current?.scrollTo({
        top: row.offsetTop - (card.current.clientHeight - row.offsetHeight) / 2,
      });
  }, [active?.bowler]);

  return (
    <div ref={card} class="panel card" role="group" aria-label="Score card" tabIndex={0}>
      {bowlers.map(({ name, game }, bowler) => {
        const { frames, total, max, next } = scorecard(game);
        const isUp = active?.bowler === bowler;
        return (
          <div class={classes('bowler', isUp && 'up')} role="group" aria-label={name}>
            <p>
              <b class="name">{name}</b>
              {chances && (
                <span class={classes('chance', chances.isStale && 'stale')}>
                  {formatChance(chances.wins[bowler])} to win
                </span>
              )}
              {next && <span class="soft max">max {max}</span>}
              <b class="total">{total}</b>
            </p>
            <div class="frames">
              {(isUp && draft ? frames.with(active.frame - 1, draft) : frames).map(
                (frame, index) => (
                  <button
                    aria-current={isUp && active.frame === index + 1}
                    disabled={frame.rolls.length === 0}
                    onClick={() => onPick({ bowler, frame: index + 1 })}
                  >
                    <span class="spoken">
                      Correct frame {index + 1}: {frameInWords(frame) || 'not bowled'}
                    </span>
                    <span class="marks" aria-hidden="true">
                      {frame.marks.map((mark) => (
                        <Mark mark={mark} />
                      ))}
                    </span>
                    <span
                      class="running"
                      aria-hidden="true"
                      data-frame={frame.rolls.length === 0 ? index + 1 : undefined}
                    >
                      {frame.runningTotal}
                    </span>
                  </button>
                ),
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}
