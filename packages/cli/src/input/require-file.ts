import { existsSync } from 'node:fs';
import { Failure, quote, Status } from '@lab/support';

/** @param builtIn - What else the name could have been, for the message. */
export function requireFile(name: string, builtIn: string): void {
  if (existsSync(name)) return;
  throw new Failure(
    `${quote(name)} is not built in, and is not a file. Give ${builtIn}, or the path of a bot or of a class's download.`,
    Status.usage,
  );
}
