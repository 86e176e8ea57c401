import { causeOf } from '../input/system-errors.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { requireAgreement, type SaveFlags } from './agreement.ts';
import {
  formatSave,
  loadSave,
  MOST_BYTES,
  MOST_MOVES,
  type Saved,
  type SaveFormat,
} from './format.ts';
import { SaveFile } from './save-file.ts';

/** Saves the game as it now stands, if a file was named. */
export type Keep<Settings, Move> = (saved: Saved<Settings, Move>) => void;

/**
 * Runs one sitting of a game, which is given any save to go on from. A save that fails after the
 * first does not stop the game, since the next may succeed.
 */
export async function sit<Settings, Move>(
  terminal: Terminal,
  flags: SaveFlags,
  format: SaveFormat<Settings, Move>,
  play: (resumed: Saved<Settings, Move> | undefined, keep: Keep<Settings, Move>) => Promise<void>,
): Promise<void> {
  const path = flags.resume ?? flags.save;
  if (path === undefined) return play(undefined, () => undefined);
  if (path === '-' || path === '')
    throw new Failure('A save needs the name of a file.', Status.usage);
  const resumed = flags.resume === undefined ? undefined : await loadSave(terminal, path, format);
  if (resumed) requireAgreement(resumed, format, flags.given);

  const file = new SaveFile(path, resumed !== undefined);
  const state: { hasSaved: boolean; failure?: string | undefined } = {
    hasSaved: resumed !== undefined,
  };
  const attempt = (action: () => string | undefined): void => {
    let cause: string | undefined;
    try {
      cause = action();
    } catch (error) {
      cause = causeOf(error);
    }
    if (cause && !state.hasSaved) throw new Failure(`${path}: Cannot save there: ${cause}.`);
    if (cause && !state.failure)
      terminal.warn(`${path}: Cannot save: ${cause}. It keeps the last move that was saved.`);
    state.failure = cause;
  };
  attempt(() =>
    file.isTaken()
      ? 'the file exists. Go on from it with --resume, or choose another name'
      : undefined,
  );
  await play(resumed, (saved) => {
    attempt(() => {
      if (saved.moves.length > MOST_MOVES) return 'a save holds at most 10,000 moves';
      const text = formatSave(saved, format);
      if (Buffer.byteLength(text) > MOST_BYTES) return 'a save holds at most 1 MB';
      file.write(text);
      return undefined;
    });
    state.hasSaved = true;
  });
  if (state.failure) throw new Failure(`${path}: The last moves were not saved.`);
}
