import { isRecord } from '@lab/validate';
import { readList, readWhole } from './errors.ts';
import { walk } from './lane.ts';
import { score } from './score.ts';
import type { Game } from './types.ts';

export const PERFECT = 300;

/** A bowler's record. The counts from `strikes` on cover only games whose balls are known. */
export interface Stats {
  readonly games: number;
  readonly pinfall: number;
  /** With the fraction dropped, as leagues do. Like `high` and `low`, `null` with no games. */
  readonly average: number | null;
  readonly high: number | null;
  readonly low: number | null;
  readonly strikes: number;
  /** Balls thrown at a fresh rack, those of the tenth frame included. */
  readonly strikeChances: number;
  readonly spares: number;
  /** Second balls thrown at a rack. */
  readonly spareChances: number;
  readonly splits: number;
  readonly splitsConverted: number;
  readonly fouls: number;
}

/** Stats that are still being added to. */
export type Tally = { -readonly [Key in keyof Stats]: Stats[Key] };

export function noStats(): Tally {
  return {
    games: 0,
    pinfall: 0,
    average: null,
    high: null,
    low: null,
    strikes: 0,
    strikeChances: 0,
    spares: 0,
    spareChances: 0,
    splits: 0,
    splitsConverted: 0,
    fouls: 0,
  };
}

function addBalls(tally: Tally, game: Game): void {
  tally.splits += game.splits.length;
  tally.fouls += game.fouls.length;
  walk(game, ({ fresh, standing }, pins, index) => {
    if (fresh) tally.strikeChances++;
    else tally.spareChances++;
    if (pins < standing) return;
    if (fresh) tally.strikes++;
    else tally.spares++;
    if (game.splits.includes(index - 1)) tally.splitsConverted++;
  });
}

export function addGame(tally: Tally, total: number, game: Game | null): void {
  tally.games++;
  tally.pinfall += total;
  tally.average = Math.floor(tally.pinfall / tally.games);
  tally.high = Math.max(tally.high ?? total, total);
  tally.low = Math.min(tally.low ?? total, total);
  if (game) addBalls(tally, game);
}

/**
 * Sums up finished games. A number in the list is a total whose balls are unknown.
 * @throws `unfinished`, or `invalid-options` for a total outside 0 to 300.
 */
export function stats(games: readonly (Game | number)[]): Stats {
  const tally = noStats();
  readList('games', games);
  for (const entry of games) {
    if (isRecord(entry)) addGame(tally, score(entry as Game), entry as Game);
    else addGame(tally, readWhole('A total', entry, 0, PERFECT), null);
  }
  return tally;
}
