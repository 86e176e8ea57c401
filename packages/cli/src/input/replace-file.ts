// write-file-atomic is no use here: when the disk fills, it renames a half-written draft into place.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '@lab/support';

const PERMISSIONS = 0o777;

/** A new file, with the owner and the permissions of the one that it is to replace. */
export function writeDraft(path: string, bytes: Buffer | string, model: Stats | undefined): void {
  const file = openSync(path, 'wx', model && model.mode & PERMISSIONS);
  try {
    // Some disks and some users cannot set these.
    if (model) {
      attempt(() => {
        fchownSync(file, process.getuid?.() === 0 ? model.uid : -1, model.gid);
      });
      // The umask has narrowed the mode that it was opened with.
      attempt(() => {
        fchmodSync(file, model.mode & PERMISSIONS);
      });
    }
    writeFileSync(file, bytes);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes a file whole, or leaves it as it was. A link is followed. */
export function replaceFile(path: string, content: Buffer | string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // To rename a draft over /dev/stdout would replace the device.
    writeFileSync(path, content);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.lab-${randomUUID()}.tmp`);
  try {
    writeDraft(draft, content, old);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
