import { isRecord } from '@lab/validate';
import { readEach, readWhole } from './errors.ts';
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

type Counts = Record<
  Exclude<keyof Stats, 'games' | 'pinfall' | 'average' | 'high' | 'low'>,
  number
>;

function countBalls(game: Game, counts: Counts): void {
  counts.splits += game.splits.length;
  counts.fouls += game.fouls.length;
  walk(game, (lane, pins, index) => {
    counts[lane.fresh ? 'strikeChances' : 'spareChances']++;
    if (pins < lane.standing) return;
    counts[lane.fresh ? 'strikes' : 'spares']++;
    if (game.splits.includes(index - 1)) counts.splitsConverted++;
  });
}

/**
 * Sums up finished games. A number in the list is a total whose balls are unknown.
 * @throws `unfinished`, or `invalid-options` for a total outside 0 to 300.
 */
export function stats(games: readonly (Game | number)[]): Stats {
  const counts = {
    strikes: 0,
    strikeChances: 0,
    spares: 0,
    spareChances: 0,
    splits: 0,
    splitsConverted: 0,
    fouls: 0,
  };
  const totals = readEach('games', games, (entry, index) => {
    if (!isRecord(entry)) return readWhole('A total', entry, 0, PERFECT);
    const game = games[index] as Game;
    const total = score(game);
    countBalls(game, counts);
    return total;
  });
  const pinfall = totals.reduce((sum, total) => sum + total, 0);
  const any = totals.length > 0;
  return {
    games: totals.length,
    pinfall,
    average: any ? Math.floor(pinfall / totals.length) : null,
    high: any ? totals.reduce((a, b) => Math.max(a, b)) : null,
    low: any ? totals.reduce((a, b) => Math.min(a, b)) : null,
    ...counts,
  };
}
