import { readersFor } from './readers.ts';
import { isRecord, show } from './values.ts';

/** What replaying needs of one library. Its `newGame` and `check` take anything. */
interface Library<Game, Code> {
  readonly name: string;
  readonly newGame: (start: never) => Game;
  readonly check: (game: Game, move: unknown) => { code: Code; message: string } | undefined;
  readonly play: (game: Game, move: never) => Game;
  readonly fail: (code: Code | 'invalid-options', message: string) => never;
}

/** Every position of a record of `library`'s game, the start first. Other keys are ignored. */
export function replayRecord<Game, Code>(record: unknown, library: Library<Game, Code>): Game[] {
  const { name, newGame, check, play, fail } = library;
  const { reject, readList } = readersFor(fail);
  if (!isRecord(record)) return reject('A record', record, '{ game, start, moves }');
  if (record.game !== name) reject("A record's game", record.game, show(name));
  if (!isRecord(record.start)) reject("A record's start", record.start, 'an object');
  const moves = readList("A record's moves", record.moves);
  const positions = [newGame(record.start as never)];
  for (const [index, move] of moves.entries()) {
    const refusal = check(positions[index], move);
    if (refusal) fail(refusal.code, `${refusal.message} That was move ${index + 1}.`);
    positions.push(play(positions[index], move as never));
  }
  return positions;
}
