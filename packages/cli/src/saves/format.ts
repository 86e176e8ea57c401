// What a save holds, for any game: its settings, its players and its moves. It is read by replaying
// it through the rules.
import { Failure, isRefusal, Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote, toJson } from '../terminal/text.ts';

const FORMAT = 1;
export const MOST_BYTES = 1e6;
export const MOST_MOVES = 10_000;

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
  const { readBytes, textOf } = await import('../input/files.ts');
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
