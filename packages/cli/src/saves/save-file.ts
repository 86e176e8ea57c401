import {
  closeSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** A file that is only ever replaced whole, so that a crash or a full disk leaves the last good text. */
export class SaveFile {
  private readonly path: string;
  private isOurs: boolean;

  /** @param isOurs - Whether the file is there already, and may be replaced. */
  constructor(path: string, isOurs: boolean) {
    this.path = isOurs ? realpathSync(path) : path;
    this.isOurs = isOurs;
  }

  /** Whether the name belongs to another file, or to a link. */
  isTaken(): boolean {
    return !this.isOurs && lstatSync(this.path, { throwIfNoEntry: false }) !== undefined;
  }

  /** @throws the system's error. */
  write(text: string): void {
    const draft = join(dirname(this.path), `.lab-${crypto.randomUUID()}.tmp`);
    const file = openSync(draft, 'wx');
    try {
      try {
        writeFileSync(file, text);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      if (this.isOurs) renameSync(draft, this.path);
      else this.claim(draft);
      this.isOurs = true;
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** Unlike a rename, a link fails if the name has been taken meanwhile. Not every disk has links. */
  private claim(draft: string): void {
    try {
      linkSync(draft, this.path);
    } catch (error) {
      if (this.isTaken()) throw error;
      renameSync(draft, this.path);
    }
  }
}
