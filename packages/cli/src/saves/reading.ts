// A save is read by replaying it through the rules.
import { checkSize, decode, readBytes, textOf } from '../input/files.ts';
import { Failure, isRefusal, Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { FORMAT, MOST_BYTES, MOST_MOVES, type Saved, type SaveFormat } from './format.ts';

/** A save nests four deep. JSON that nests by the thousand overflows the stack when it is written. */
const MOST_DEPTH = 100;
/** Enough of a file to hold its first key. */
const OPENING_BYTES = 256;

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

function isTooDeep(json: unknown): boolean {
  let level = [json];
  for (let depth = 0; depth < MOST_DEPTH && level.length > 0; depth++)
    level = level.flatMap((value) => Object.values(fieldsOf(value)));
  return level.length > 0;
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
  if (isTooDeep(json)) refuse(`It is damaged: it nests more than ${MOST_DEPTH} deep.`);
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

/** For a command that reads other files too: whether these bytes are meant as a save, sound or not. */
export function looksLikeSave(bytes: Buffer): boolean {
  const opening = decode(bytes.subarray(0, OPENING_BYTES));
  return /^\s*\{\s*"(format|game|settings|players|moves)"\s*:/.test(opening);
}

/** @throws a refusal that names the cause. */
export function parseSave<Settings, Move>(
  bytes: Buffer,
  format: SaveFormat<Settings, Move>,
): Saved<Settings, Move> {
  checkSize(bytes.length, MOST_BYTES);
  return checked(parseJson(textOf(bytes, 'A save is JSON.')), format);
}

/** @throws a `Failure` that names the file and the cause. */
export async function openSave<Settings, Move>(
  terminal: Terminal,
  path: string,
  format: SaveFormat<Settings, Move>,
): Promise<{ readonly saved: Saved<Settings, Move>; readonly bytes: Buffer }> {
  try {
    const bytes = await readBytes(path, terminal, MOST_BYTES);
    return { saved: parseSave(bytes, format), bytes };
  } catch (error) {
    throw isRefusal(error) ? new Failure(`${path}: ${error.message}`) : error;
  }
}

/** `openSave`, for a command that will not write there. */
export async function loadSave<Settings, Move>(
  terminal: Terminal,
  path: string,
  format: SaveFormat<Settings, Move>,
): Promise<Saved<Settings, Move>> {
  return (await openSave(terminal, path, format)).saved;
}
