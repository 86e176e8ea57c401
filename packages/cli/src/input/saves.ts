// Saving and resuming, for any game. A save is its settings, its players and its moves, and is read
// by replaying it through the rules.
import { isDeepStrictEqual } from 'node:util';
import { Failure, isRefusal, Mistake, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote, toJson } from '../terminal/text.ts';
import { SaveFile } from './save-file.ts';
import { causeOf } from './system-errors.ts';

const FORMAT = 1;
const MOST_BYTES = 1e6;
const MOST_MOVES = 10_000;

export interface Saved<Settings, Move> {
  /** Each is named as the flag that sets it. */
  readonly settings: Settings;
  /** `null` in the handout's game against the computer. */
  readonly players: readonly string[] | null;
  readonly moves: readonly Move[];
}

/** How one game's saves are checked. */
export interface SaveFormat<Settings, Move> {
  readonly game: string;
  readonly settings: { readonly [Key in keyof Settings]-?: (value: unknown) => boolean };
  /** Replays a save whose moves may be anything, and throws a refusal unless they are a game. */
  readonly replay: (saved: Saved<Settings, Move>) => unknown;
  /** Settings that the game itself reconciles with their flags. */
  readonly renewable?: readonly string[];
}

export interface SaveFlags {
  readonly save?: string;
  readonly resume?: string;
  /** The flags that were typed, without the defaults. */
  readonly given: Readonly<Record<string, unknown>>;
}

export function oneOf(...choices: readonly unknown[]): (value: unknown) => boolean {
  return (value) => choices.includes(value);
}

function refuse(cause: string): never {
  throw new Mistake(cause);
}

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? value : {};
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('It is not a save, or it is damaged: it is not whole JSON.');
  }
}

function checked<Settings, Move>(
  json: unknown,
  format: SaveFormat<Settings, Move>,
): Saved<Settings, Move> {
  const { format: version, game, settings, players, moves } = fieldsOf(json);
  if (typeof version !== 'number' || typeof game !== 'string')
    refuse('It is not a save: it has no "format" and "game".');
  if (version > FORMAT)
    refuse(`It has format ${version}, from a newer lab. This one reads format ${FORMAT}.`);
  if (game !== format.game) refuse(`It is a save of ${quote(game)}, not of ${format.game}.`);
  if (Array.isArray(moves) && moves.length > MOST_MOVES)
    refuse('It has more moves than the limit of 10,000.');
  const isNames =
    Array.isArray(players) &&
    players.every((name) => typeof name === 'string' && name.trim() !== '');
  const parts: [string, boolean][] = [
    ['format', version === FORMAT],
    ['players', players === null || isNames],
    ['moves', Array.isArray(moves)],
    ...Object.entries<(value: unknown) => boolean>(format.settings).map(
      ([key, isValid]): [string, boolean] => [key, isValid(fieldsOf(settings)[key])],
    ),
  ];
  const damaged = parts.find(([, isValid]) => !isValid);
  if (damaged) refuse(`It is damaged: its "${damaged[0]}" is missing or wrong.`);
  const saved = { settings, players, moves } as Saved<Settings, Move>;
  try {
    format.replay(saved);
  } catch (error) {
    throw isRefusal(error) ? new Mistake(`It is damaged: ${error.message}`) : error;
  }
  return saved;
}

/** @throws a `Failure` that names the file and the cause. */
export async function loadSave<Settings, Move>(
  terminal: Terminal,
  path: string,
  format: SaveFormat<Settings, Move>,
): Promise<Saved<Settings, Move>> {
  const { readBytes, textOf } = await import('./files.ts');
  try {
    return checked(
      parseJson(textOf(await readBytes(path, terminal, MOST_BYTES), 'A save is JSON.')),
      format,
    );
  } catch (error) {
    throw isRefusal(error) ? new Failure(`${path}: ${error.message}`) : error;
  }
}

export function formatSave<Settings, Move>(
  saved: Saved<Settings, Move>,
  { game }: SaveFormat<Settings, Move>,
): string {
  return `${toJson({ format: FORMAT, game, ...saved })}\n`;
}

function contradicts(flag: string): never {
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

function requireAgreement<Settings, Move>(
  saved: Saved<Settings, Move>,
  format: SaveFormat<Settings, Move>,
  given: SaveFlags['given'],
): void {
  const kept: Record<string, unknown> = { ...saved.settings, players: saved.players };
  for (const [key, value] of Object.entries(given)) {
    if (!(key in kept) || format.renewable?.includes(key) || isDeepStrictEqual(value, kept[key]))
      continue;
    const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    contradicts(flag);
  }
}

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
