// A save is read by replaying it through the rules, and so is a library's record.
import { Failure, isRefusal, Mistake, quote } from '@lab/support';
import { decode, textOf } from '@lab/tabular/decode';
import { checkSize } from '@lab/tabular/limits';
import { readBytes } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';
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

function parseJson(bytes: Buffer): unknown {
  checkSize(bytes.length, MOST_BYTES);
  const { text } = textOf(bytes, 'A save is JSON.');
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

/** An app may add any key to a record, even a save's, but no save has a `start`. */
function isGameRecord(json: unknown): boolean {
  const { format, game, settings, start } = fieldsOf(json);
  const hasPartsOfSave = format !== undefined || settings !== undefined;
  return typeof game === 'string' && (start !== undefined || !hasPartsOfSave);
}

function checkLength(moves: unknown): void {
  if (Array.isArray(moves) && moves.length > MOST_MOVES)
    refuse('It has more moves than the limit of 10,000.');
}

function replaying<Result>(replay: () => Result): Result {
  try {
    return replay();
  } catch (error) {
    throw isRefusal(error) ? new Mistake(`It is damaged: ${error.message}`) : error;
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
  if (isTooDeep(json)) refuse(`It is damaged: it nests more than ${MOST_DEPTH} deep.`);
  checkLength(moves);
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
  replaying(() => format.replay(saved));
  return saved;
}

/** For a command that reads other files too: whether these bytes are meant as a save or a record. */
export function looksLikeHistory(bytes: Buffer): boolean {
  const opening = decode(bytes.subarray(0, OPENING_BYTES));
  if (/^\s*\{\s*"(format|game|settings|players|start|moves)"\s*:/.test(opening)) return true;
  // A record may open with an app's own keys.
  return /^\s*\{\s*"/.test(opening) && /"moves"\s*:/.test(decode(bytes.subarray(0, MOST_BYTES)));
}

/** How a command that only looks at a game takes it from a save, and from a record. */
export interface HistoryFormat<Settings, Move, History> {
  readonly save: SaveFormat<Settings, Move>;
  readonly fromSave: (saved: Saved<Settings, Move>) => History;
  /** Throws a refusal unless the record, whose moves may be anything, is a game. */
  readonly fromRecord: (record: { readonly moves: readonly Move[] }) => History;
}

/** @throws a refusal that names the cause. */
export function parseHistory<Settings, Move, History>(
  bytes: Buffer,
  { save, fromSave, fromRecord }: HistoryFormat<Settings, Move, History>,
): History {
  const json = parseJson(bytes);
  if (!isGameRecord(json)) return fromSave(checked(json, save));
  const record = json as { game: string; moves: Move[] };
  if (record.game !== save.game)
    refuse(`It is a record of ${quote(record.game)}, not of ${save.game}.`);
  checkLength(record.moves);
  return replaying(() => fromRecord(record));
}

async function load<Result>(
  terminal: Terminal,
  path: string,
  parse: (bytes: Buffer) => Result,
): Promise<Result> {
  try {
    return parse(await readBytes(path, terminal, MOST_BYTES));
  } catch (error) {
    throw isRefusal(error) ? new Failure(`${path}: ${error.message}`) : error;
  }
}

/** @throws a `Failure` that names the file and the cause. */
export function loadHistory<Settings, Move, History>(
  terminal: Terminal,
  path: string,
  format: HistoryFormat<Settings, Move, History>,
): Promise<History> {
  return load(terminal, path, (bytes) => parseHistory(bytes, format));
}

/** @throws a `Failure` that names the file and the cause. */
export function openSave<Settings, Move>(
  terminal: Terminal,
  path: string,
  format: SaveFormat<Settings, Move>,
): Promise<{ readonly saved: Saved<Settings, Move>; readonly bytes: Buffer }> {
  return load(terminal, path, (bytes) => {
    const json = parseJson(bytes);
    if (isGameRecord(json)) refuse('It is a record, not a save, and cannot be resumed.');
    return { saved: checked(json, format), bytes };
  });
}
