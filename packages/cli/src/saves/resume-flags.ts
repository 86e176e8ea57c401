// A resumed game goes on as it began, so its flags must agree with its save.
import { isDeepStrictEqual } from 'node:util';
import { Failure, quote, Status } from '@lab/support';
import type { Saved, SaveFormat } from './format.ts';

export interface SaveFlags {
  readonly save?: string;
  readonly resume?: string;
  /** The flags that were typed, without the defaults. */
  readonly given: Readonly<Record<string, unknown>>;
}

export function contradicts(flag: string): never {
  throw new Failure(
    `--${flag} contradicts the save, which goes on as it began. Leave it out.`,
    Status.usage,
  );
}

/**
 * A file that played must be named again, and any other opponent may only be repeated.
 * @param saved - The save's opponent: a file, a built-in name, or `null` where only the named play.
 */
export function requireSameOpponent(
  saved: string | null,
  isFile: boolean,
  named: string | undefined,
): void {
  if (saved !== null && isFile && named === undefined) {
    throw new Failure(
      `The opponent was the file ${quote(saved)}. A save never makes code run, so name it again with --opponent.`,
      Status.usage,
    );
  }
  if (!isFile && named !== undefined && named.toLowerCase() !== saved?.toLowerCase())
    contradicts('opponent');
}

export function requireAgreement<Settings, Move>(
  saved: Saved<Settings, Move>,
  format: SaveFormat<Settings, Move>,
  given: SaveFlags['given'],
): void {
  const kept: Record<string, unknown> = { ...saved.settings, players: saved.players };
  for (const [key, value] of Object.entries(given)) {
    if (!(key in kept) || format.overridable?.includes(key) || isDeepStrictEqual(value, kept[key]))
      continue;
    const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    contradicts(flag);
  }
}
