import { replayRecord } from '@lab/validate';
import { fail, type ErrorCode } from './errors.ts';
import { check, play } from './game.ts';
import { newGame } from './options.ts';
import type { Game, GameOptions, Move } from './types.ts';

/** A game's history, to store as JSON. An app may add keys of its own, such as names and dates. */
export interface GameRecord {
  readonly game: 'bowling';
  readonly start: GameOptions;
  readonly moves: readonly Move[];
}

/**
 * Validates a {@link GameRecord}, and gives every position of it, the start first.
 * @throws `invalid-options` for another game's record or what is no record; or what `check` reports
 * of the first refused move, with its number from 1.
 */
export function replay(record: unknown): Game[] {
  return replayRecord<Game, ErrorCode>(record, { name: 'bowling', newGame, check, play, fail });
}
