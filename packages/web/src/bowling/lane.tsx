import { beforeFrame, isOver, play, score, scorecard, standings, whoIsUp } from '@lab/bowling';
import type { Game, Move } from '@lab/bowling';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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

/** A frame that is still being bowled is corrected only as far as it had got. */
function needsMore(correction: Correction): boolean {
  const { games, bowler, frame, balls } = correction;
  const open = scorecard(games[bowler]).next;
  if (open?.frame === frame && balls.length === open.roll - 1) return false;
  return scorecard(draftOf(correction)).next?.frame === frame;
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
  const { frames, next } = scorecard(game);

  // Only after drawing is it known where the pins are.
  useLayoutEffect(() => {
    if (!begun) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [begun?.bowler, begun?.frame, begun?.games]);

  const bowl = (ball: Move): void => {
    // After a last ball the deck may go, and the keyboard with it.
    if (isOver(play(game, ball))) panel.current?.focus({ preventScroll: true });
    const balls = [...(correction?.balls ?? []), ball];
    if (!correction) onEntry({ ball });
    else if (needsMore({ ...correction, balls })) setCorrection({ ...correction, balls });
    else onEntry({ bowler: correction.bowler, frame: correction.frame, balls });
  };

  return (
    <div class="lane">
      <Card
        names={names}
        games={games}
        active={next && bowler !== undefined ? { bowler, frame: next.frame } : undefined}
        draft={correction && next ? frames[next.frame - 1] : undefined}
        onPick={(place) => setCorrection({ ...place, balls: [], games })}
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
          <Deck game={game} next={next} onBall={bowl} />
        ) : (
          <p class="soft">The scores are in the records below. Tap a frame to correct it.</p>
        )}
      </section>
    </div>
  );
}
