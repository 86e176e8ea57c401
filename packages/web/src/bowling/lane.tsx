import { beforeFrame, play, score, scorecard, standings, whoIsUp } from '@lab/bowling';
import type { Game, Move } from '@lab/bowling';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFirstFocus } from '../ui/focus.ts';
import { Card, type Place } from './card.tsx';
import { Deck } from './deck.tsx';
import type { Entry } from './kept.ts';

interface Props {
  readonly names: readonly string[];
  readonly games: readonly Game[];
  readonly onEntry: (entry: Entry) => void;
  readonly onUndo: () => void;
}

/** A frame that is being entered again, with its balls so far. */
interface Correction extends Place {
  readonly balls: readonly Move[];
  readonly games: readonly Game[];
}

/** The game up to the frame that is being corrected, and then the new balls. */
function draftOf({ games, bowler, frame, balls }: Correction): Game {
  return balls.reduce(play, beforeFrame(games[bowler], frame));
}

function resultOf(names: readonly string[], games: readonly Game[]): string {
  const ranked = standings(games.map((game, at) => ({ name: names[at], score: score(game) })));
  const best = ranked.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const verb = best.length > 1 ? 'tie with' : names.length > 1 ? 'wins with' : 'scored';
  return `${new Intl.ListFormat('en').format(best)} ${verb} ${ranked[0].score}`;
}

export function LaneView({ names, games, onEntry, onUndo }: Props): JSX.Element {
  const [begun, setCorrection] = useState<Correction>();
  const correction = begun?.games === games ? begun : undefined;
  const panel = useFirstFocus<HTMLElement>();
  const bowler = correction?.bowler ?? whoIsUp(games);
  const game = correction ? draftOf(correction) : games[bowler ?? 0];
  const { next } = scorecard(game);

  const correct = (place: Place): void => {
    setCorrection({ ...place, balls: [], games });
    panel.current?.focus();
  };
  const bowl = (ball: Move): void => {
    const after = scorecard(play(game, ball)).next;
    // After a last ball the deck may go, and the keyboard with it.
    if (!after) panel.current?.focus({ preventScroll: true });
    const balls = [...(correction?.balls ?? []), ball];
    if (!correction) onEntry({ ball });
    else if (after?.frame === correction.frame) setCorrection({ ...correction, balls });
    else onEntry({ bowler: correction.bowler, frame: correction.frame, balls });
  };

  return (
    <div class="lane">
      <Card
        names={names}
        games={games}
        active={next && bowler !== undefined ? { bowler, frame: next.frame } : undefined}
        onPick={correct}
      />
      <section ref={panel} class="panel bowl" tabIndex={-1} aria-label="The next ball">
        <div class="turn">
          <div role="status">
            <p class="label">
              {next
                ? `${correction ? 'Correcting frame' : 'Frame'} ${next.frame}, ball ${next.roll}`
                : 'Game over'}
            </p>
            <h2>{bowler === undefined ? resultOf(names, games) : names[bowler]}</h2>
          </div>
          <button
            aria-disabled={games.every(({ rolls }) => rolls.length === 0)}
            onClick={correction ? (): void => setCorrection(undefined) : onUndo}
          >
            {correction ? 'Cancel' : 'Undo'}
          </button>
        </div>
        {next ? (
          <Deck game={game} next={next} panel={panel} onBall={bowl} />
        ) : (
          <p class="soft">The scores are in the records below. Tap a frame to correct it.</p>
        )}
      </section>
    </div>
  );
}
