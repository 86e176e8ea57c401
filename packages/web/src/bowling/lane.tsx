import { isOver, play, scorecard, type Move } from '@lab/bowling';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useFirstFocus } from '../ui/focus.ts';
import { Card, type CardFrame } from './card.tsx';
import { Deck } from './deck.tsx';
import { bowlerUp, draftOf, laneOf, needsMore } from './entries.ts';
import type { Bowler, Correction, Entry } from './entries.ts';
import type { KeptLane, PastGame } from './kept.ts';
import { useOdds } from './odds.ts';
import { entryInWords, needInWords, resultInWords } from './words.ts';

interface Props {
  /** Who began the game. */
  readonly names: readonly string[];
  readonly lane: KeptLane;
  readonly bowlers: readonly Bowler[];
  readonly past: readonly PastGame[];
  readonly onChange: (lane: KeptLane) => void;
}

export function LaneView({ names, lane, bowlers, past, onChange }: Props): JSX.Element {
  const { entries, correction } = lane;
  const up = correction?.bowler ?? bowlerUp(bowlers);
  const game = correction ? draftOf(bowlers, correction) : bowlers[up ?? 0].game;
  const { frames, next } = scorecard(game);
  const { chances, need } = useOdds(bowlers, past);
  /** The correction that a tap on another frame would have dropped. */
  const [interrupted, setInterrupted] = useState<Correction>();

  const whole = useRef<HTMLDivElement>(null);
  const panel = useFirstFocus<HTMLElement>();
  useLayoutEffect(() => whole.current?.scrollIntoView({ block: 'nearest' }), []);
  const showDeck = (): void => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  };
  // Only after drawing is it known where the pins are.
  useLayoutEffect(() => {
    if (correction) showDeck();
  }, [correction?.bowler, correction?.frame, interrupted]);

  const enter = (entry: Entry): void =>
    onChange({ ...lane, entries: [...entries, entry], correction: null });
  const correct = (draft: Correction | null): void => onChange({ ...lane, correction: draft });
  const pick = (place: CardFrame): void => {
    if (correction?.balls.length) setInterrupted(correction);
    else correct({ ...place, balls: [] });
  };
  const bowl = (ball: Move): void => {
    // After a last ball the deck may go, and the keyboard with it.
    if (isOver(play(game, ball))) panel.current?.focus({ preventScroll: true });
    const draft = correction && { ...correction, balls: [...correction.balls, ball] };
    if (draft && needsMore(bowlers, draft)) correct(draft);
    else enter(draft ?? { ball });
  };

  const [earlier, last] = [entries.slice(0, -1), entries.at(-1)];
  const undone = correction
    ? 'this correction'
    : last && entryInWords(laneOf(names, earlier).bowlers, last);
  const undo = (): void =>
    onChange(correction ? { ...lane, correction: null } : { ...lane, entries: earlier });
  const maySkip = !correction && bowlers.filter((each) => !isOver(each.game)).length > 1;
  return (
    <div ref={whole} class="panes lane">
      <Card
        bowlers={bowlers}
        chances={chances}
        active={next && up !== undefined ? { bowler: up, frame: next.frame } : undefined}
        draft={correction && next ? frames[next.frame - 1] : undefined}
        onPick={pick}
      />
      <section ref={panel} class="panel bowl" tabIndex={-1} aria-label="The next ball">
        <div class="turn">
          <div role="status">
            <p class="label">
              {next
                ? `${correction ? 'Correcting frame' : 'Frame'} ${next.frame}, ball ${next.roll}`
                : 'Game over'}
            </p>
            <h2>{up === undefined ? resultInWords(bowlers) : bowlers[up].name}</h2>
          </div>
          <button class="undo" aria-disabled={!undone} onClick={undo}>
            {correction ? 'Cancel' : 'Undo'} <span class="small">{undone}</span>
          </button>
        </div>
        {interrupted === correction && (
          <p class="refusal" role="alert">
            This frame is half corrected. Finish it or cancel it first.
          </p>
        )}
        {next && up !== undefined ? (
          <Deck
            game={game}
            next={next}
            need={correction ? undefined : need && needInWords(need)}
            onBall={bowl}
            onSkip={maySkip && ((): void => enter({ skip: true }))}
          />
        ) : (
          <p class="soft">The scores are in the records below. Tap a frame to correct it.</p>
        )}
      </section>
    </div>
  );
}
