// A finished game, to download, correct or delete.
import { beforeFrame, BowlingError, formatGame, movesOf, newGame } from '@lab/bowling';
import { parseGame, play, score, type Game, type GameRecord, type Move } from '@lab/bowling';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AskFirst } from '../ui/ask-first.tsx';
import { download } from '../ui/download.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { LONGEST_NAME } from '../ui/setup.tsx';
import type { PastGame } from './kept.ts';

function downloadRecord({ date, name, game }: PastGame): void {
  const start = { scoring: game.scoring };
  const record: GameRecord = { game: 'bowling', start, moves: movesOf(game) };
  download(`bowling-${date}-${name}.json`, JSON.stringify({ ...record, name, date }));
}

function movesOfFrame(game: Game, frame: number): Move[] {
  const end = frame < 10 ? beforeFrame(game, frame + 1).rolls.length : undefined;
  return movesOf(game).slice(beforeFrame(game, frame).rolls.length, end);
}

/**
 * The game with other marks, or why they are no whole game. Marks do not say which pins stood, so a
 * frame that reads as before keeps its old balls.
 */
function withMarks(old: Game, marks: string): Game | string {
  try {
    const typed = parseGame(marks, { scoring: old.scoring });
    score(typed);
    const before = formatGame(old).split(' ');
    return formatGame(typed)
      .split(' ')
      .flatMap((frame, at) => movesOfFrame(frame === before[at] ? old : typed, at + 1))
      .reduce(play, newGame({ scoring: old.scoring }));
  } catch (error) {
    if (error instanceof BowlingError) return error.message;
    throw error;
  }
}

function CorrectionForm(props: {
  readonly past: PastGame;
  readonly onSave: (past: PastGame) => void;
  readonly onClose: () => void;
}): JSX.Element {
  const { past, onSave, onClose } = props;
  const [name, setName] = useState(past.name);
  const [marks, setMarks] = useState(formatGame(past.game));
  const game = withMarks(past.game, marks);
  const isRefused = typeof game === 'string';
  const save = (): void => {
    if (!isRefused) onSave({ ...past, name: name.trim(), game });
  };
  return (
    <FormDialog
      title="Change this game for good?"
      label="Change it"
      onSubmit={save}
      onClose={onClose}
    >
      <label class="field">
        Bowler
        <input
          required
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        Marks
        <input
          ref={(input) => input?.setCustomValidity(isRefused ? game : '')}
          autocomplete="off"
          value={marks}
          onInput={(event) => setMarks(event.currentTarget.value)}
        />
      </label>
      <p class={isRefused ? 'refusal' : 'soft small'} role="status">
        {isRefused ? game : `It scored ${score(past.game)}, and will score ${score(game)}.`}
      </p>
    </FormDialog>
  );
}

interface Props {
  readonly past: PastGame;
  /** Such a game is corrected on the card. */
  readonly isOnLane: boolean;
  /** With one game to correct it, or none to delete it. */
  readonly onReplace: (others: readonly PastGame[]) => void;
}

export function PastGameView({ past, isOnLane, onReplace }: Props): JSX.Element {
  const { date, name, game } = past;
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <li>
      <p>
        <b>{score(game)}</b> <span class="soft">{isOnLane ? 'on the lane' : date}</span>
      </p>
      <p class="small">{formatGame(game)}</p>
      <div class="row compact">
        <button onClick={() => downloadRecord(past)}>Download</button>
        {!isOnLane && (
          <>
            <button onClick={() => setCorrecting(true)}>Correct</button>
            <AskFirst
              label="Delete"
              question={`Delete ${name}'s ${score(game)} of ${date} for good?`}
              action={() => onReplace([])}
            />
          </>
        )}
      </div>
      {isCorrecting && (
        <CorrectionForm
          past={past}
          onSave={(next) => onReplace([next])}
          onClose={() => setCorrecting(false)}
        />
      )}
    </li>
  );
}
