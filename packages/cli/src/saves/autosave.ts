import { causeOf, Failure, Status } from '@lab/support';
import type { Terminal } from '../terminal/terminal.ts';
import { MOST_BYTES, MOST_MOVES } from './format.ts';
import { SaveFile } from './save-file.ts';

/** A save that is being resumed: the file's bytes, and the same game as this release writes it. */
export interface Opened {
  readonly bytes: Buffer;
  readonly text: string;
}

/**
 * Keeps a game's moves in their file, and tells the user when it cannot. A save that fails
 * after the first does not stop the game, since the next may succeed.
 */
export class Autosave {
  /** Whether the file lacks moves that were made here. */
  isBehind = false;
  private readonly terminal: Terminal;
  private readonly path: string;
  private readonly file: SaveFile;
  private lastSaved: string | undefined;

  constructor(terminal: Terminal, path: string, opened?: Opened) {
    this.terminal = terminal;
    this.path = path;
    this.lastSaved = opened?.text;
    try {
      this.file = new SaveFile(path, opened?.bytes);
      if (opened) this.file.clearDrafts();
      else if (this.file.exists())
        this.refuse('the file exists. Go on from it with --resume, or choose another name');
    } catch (error) {
      this.refuse(causeOf(error));
    }
  }

  /** @throws a `Failure` if the first save fails, or if another command has saved here meanwhile. */
  keep(text: string, moves: number): void {
    const cause = text === this.lastSaved ? undefined : this.whyNotWritten(text, moves);
    if (cause === undefined) this.lastSaved = text;
    else if (this.lastSaved === undefined) this.refuse(cause);
    else if (!this.isBehind)
      this.terminal.warn(
        `${this.path}: Cannot save: ${cause}. It keeps the last move that was saved.`,
      );
    this.isBehind = cause !== undefined;
    this.terminal.ifCutShort?.(this.isBehind ? Status.badData : Status.done);
  }

  private whyNotWritten(text: string, moves: number): string | undefined {
    if (moves > MOST_MOVES) return 'a save holds at most 10,000 moves';
    if (Buffer.byteLength(text) > MOST_BYTES) return 'a save holds at most 1 MB';
    try {
      const outcome = this.file.write(text);
      if (outcome === 'changed') this.giveWay();
      return outcome === 'read-only' ? 'the file is read-only' : undefined;
    } catch (error) {
      return causeOf(error);
    }
  }

  /** No later save could succeed, so playing on would only lose more. */
  private giveWay(): never {
    this.isBehind = true;
    throw new Failure(
      `${this.path}: Another command has changed it, and it is left as that one wrote it. Go on from there with --resume.`,
    );
  }

  private refuse(cause: string): never {
    throw new Failure(`${this.path}: Cannot save there: ${cause}.`);
  }
}
