import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt } from '@lab/support';
import { writeDraft } from '../input/replace-file.ts';

/** `changed`: someone else has written the file since we last read or wrote it. */
export type Outcome = 'written' | 'changed' | 'read-only';

const ANY_WRITE = 0o222;
/** A draft is lost only to a command that writes in the same instant, so a second try is rare. */
const MOST_TRIES = 20;

/**
 * A file that is only ever replaced whole, so that a crash or a full disk leaves the last good text.
 *
 * Writers take no lock, which a crash would leave behind. Each makes its draft, deletes every other
 * draft, checks that the file is as it last saw it, and renames. Of two that overlap, the later one
 * either deletes the earlier one's draft or sees its text, so they cannot both succeed.
 */
export class SaveFile {
  private readonly path: string;
  /** How the names of this file's drafts begin. Its own name may be too long to be part of them. */
  private readonly draftPrefix: string;
  private known: Buffer | undefined;

  /** @param known - What was read from the file, unless it is a new one. */
  constructor(path: string, known?: Buffer) {
    this.path = known ? realpathSync(path) : path;
    this.known = known;
    // Some disks do not tell Ada from ada.
    const name = basename(this.path).normalize().toLowerCase();
    this.draftPrefix = `.lab-${createHash('sha256').update(name).digest('hex').slice(0, 16)}-`;
  }

  /** Whether the name belongs to a file, or to a link. */
  exists(): boolean {
    return lstatSync(this.path, { throwIfNoEntry: false }) !== undefined;
  }

  /** Deletes this file's drafts: those that a crash left, and any that a rival is about to rename. */
  clearDrafts(except?: string): void {
    const folder = dirname(this.path);
    for (const name of attempt(() => readdirSync(folder)) ?? []) {
      if (!name.startsWith(this.draftPrefix) || name === except) continue;
      attempt(() => {
        rmSync(join(folder, name));
      });
    }
  }

  /** @throws the system's error. */
  write(text: string): Outcome {
    for (let tries = 1; ; tries++) {
      try {
        return this.replaceWith(Buffer.from(text));
      } catch (error) {
        const isLost = (error as NodeJS.ErrnoException).code === 'ENOENT';
        if (!isLost || tries === MOST_TRIES) throw error;
      }
    }
  }

  private replaceWith(bytes: Buffer): Outcome {
    const old = statSync(this.path, { throwIfNoEntry: false });
    // A rename asks only the folder's permission, and root is never refused.
    if (old && (old.mode & ANY_WRITE) === 0) return 'read-only';
    if (old) accessSync(this.path, constants.W_OK);
    const name = `${this.draftPrefix}${randomUUID()}.tmp`;
    const draft = join(dirname(this.path), name);
    try {
      writeDraft(draft, bytes, old);
      this.clearDrafts(name);
      if (!this.exists()) this.claim(draft);
      else if (this.isAsKnown()) renameSync(draft, this.path);
      else return 'changed';
      this.known = bytes;
      return 'written';
    } finally {
      rmSync(draft, { force: true });
    }
  }

  private isAsKnown(): boolean {
    const isSameSize = statSync(this.path).size === this.known?.length;
    return isSameSize && this.known?.equals(readFileSync(this.path)) === true;
  }

  /** Unlike a rename, a link fails if the name has been taken meanwhile. Not every disk has links. */
  private claim(draft: string): void {
    try {
      linkSync(draft, this.path);
    } catch (error) {
      if (this.exists()) throw error;
      renameSync(draft, this.path);
    }
  }
}
