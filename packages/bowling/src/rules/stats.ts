import { isRecord } from '@lab/validate';
import { readList, readWhole } from './errors.ts';
import { PINS, walk } from './lane.ts';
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
  /** A rack's first balls, and the pins that they took: together, the first-ball average. */
  readonly firstBalls: number;
  readonly firstBallPins: number;
  /** Second balls thrown at a lone pin. */
  readonly singlePins: number;
  readonly singlePinsConverted: number;
  /** Games with a strike or a spare in every frame. */
  readonly cleanGames: number;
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
    firstBalls: 0,
    firstBallPins: 0,
    singlePins: 0,
    singlePinsConverted: 0,
    cleanGames: 0,
  };
}

function addFirstBall(tally: Tally, pins: number): void {
  tally.strikeChances++;
  tally.firstBalls++;
  tally.firstBallPins += pins;
  if (pins === PINS) tally.strikes++;
}

function addSecondBall(tally: Tally, standing: number, pins: number, isSplit: boolean): void {
  tally.spareChances++;
  if (standing === 1) tally.singlePins++;
  if (pins < standing) return;
  tally.spares++;
  if (standing === 1) tally.singlePinsConverted++;
  if (isSplit) tally.splitsConverted++;
}

function addBalls(tally: Tally, game: Game): void {
  tally.splits += game.splits.length;
  tally.fouls += game.fouls.length;
  let openFrames = 0;
  walk(game, ({ fresh, roll, standing }, pins, index) => {
    if (fresh) addFirstBall(tally, pins);
    else addSecondBall(tally, standing, pins, game.splits.includes(index - 1));
    // Pins that are left by the fill balls do not open the tenth.
    if (roll === 2 && !fresh && pins < standing) openFrames++;
  });
  if (openFrames === 0) tally.cleanGames++;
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
