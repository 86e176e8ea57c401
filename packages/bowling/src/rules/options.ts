import { isRecord, show } from '@lab/validate';
import {
  BowlingError,
  fail,
  readChoice,
  readEach,
  readList,
  readRecord,
  readWhole,
  reject,
} from './errors.ts';
import { PINS } from './lane.ts';
import { Recorder } from './recorder.ts';
import type { Game, GameOptions, Move, Scoring, ScoringOptions } from './types.ts';

const SCORINGS = ['traditional', 'current-frame'] as const;

export function readScoring(options: ScoringOptions | undefined): Scoring {
  if (options === undefined) return 'traditional';
  return readChoice('scoring', readRecord('options', options, ['scoring']).scoring, SCORINGS);
}

/** Only its outline is looked at: `newGame` is the gate for what is in it. */
export function readGame(name: string, game: unknown): Game {
  return hasOutline(game) ? game : reject(name, game, 'a game');
}

function hasOutline(game: unknown): game is Game {
  return isRecord(game) && Array.isArray(game.rolls) && SCORINGS.some((it) => it === game.scoring);
}

export function readGames(games: readonly Game[]): Game[] {
  return readEach('games', games, (game, index) => readGame(`games[${index}]`, game));
}

function readIndexes(name: string, value: unknown, count: number): Set<number> {
  const { length } = readList(name, value);
  if (count === 0 && length > 0) reject(name, value, 'empty while rolls is empty');
  const indexes = new Set(
    readEach(name, value, (index) => readWhole(`An index in ${name}`, index, 0, count - 1)),
  );
  if (indexes.size < length) reject(name, value, 'a list without repeats');
  return indexes;
}

function readMoves({ rolls = [], fouls = [], splits = [] }: Record<string, unknown>): Move[] {
  const balls = readEach('rolls', rolls, (pins, i) => readWhole(`rolls[${i}]`, pins, 0, PINS));
  const fouled = readIndexes('fouls', fouls, balls.length);
  const marked = readIndexes('splits', splits, balls.length);
  return balls.map((pins, index): Move => {
    const split = marked.has(index);
    if (!fouled.has(index)) return { pins, split };
    if (split) fail('invalid-options', `rolls[${index}] may be a foul or a split, not both.`);
    return pins === 0 ? 'foul' : reject(`rolls[${index}], a foul,`, pins, '0');
  });
}

/** The moves again, with the pins in place of each count that has them. `Recorder` checks the pins. */
function withPins(counts: Move[], value: unknown): Move[] {
  if (value === undefined) return counts;
  const standing = readList('standing', value);
  if (standing.length !== counts.length) reject('standing', value, 'as long as rolls');
  return counts.map((count, index) => {
    const left = standing[index];
    if (left === null) return count;
    if (count === 'foul') reject(`standing[${index}], after a foul,`, left, 'null');
    return { standing: readList(`standing[${index}]`, left) as number[] };
  });
}

/** Counts and splits follow from the pins, so those that were given must be the same. */
function checkAgreement(game: Game, { rolls, splits }: GameOptions): void {
  game.standing?.forEach((left, index) => {
    const [count, isSplit] = [game.rolls[index], game.splits.includes(index)];
    if (rolls?.[index] !== count)
      reject(`rolls[${index}], which left ${show(left)},`, rolls?.[index], String(count));
    if (splits && splits.includes(index) !== isSplit) {
      const is = isSplit ? 'a split, so splits must' : 'no split, so splits must not';
      fail('invalid-options', `standing[${index}] is ${is} hold ${index}.`);
    }
  });
}

/**
 * Starts a game, or validates and restores a stored one: `newGame(JSON.parse(saved))`.
 * @throws `invalid-options` for a wrong type, an unknown key or balls that no game could hold.
 */
export function newGame(options: GameOptions = {}): Game {
  const fields = readRecord('options', options, [
    'scoring',
    'rolls',
    'fouls',
    'splits',
    'standing',
  ]);
  const recorder = new Recorder(readChoice('scoring', fields.scoring, SCORINGS));
  try {
    for (const move of withPins(readMoves(fields), fields.standing)) recorder.add(move);
  } catch (error) {
    throw error instanceof BowlingError
      ? new BowlingError({ code: 'invalid-options', message: error.message })
      : error;
  }
  checkAgreement(recorder.game, options);
  return recorder.game;
}
