import { walk } from './lane.ts';
import { readGames } from './options.ts';
import type { Game } from './types.ts';

/** Pins that a first ball left standing, and how the bowler has fared against them. */
export interface Leave {
  /** In ascending order. */
  readonly pins: readonly number[];
  readonly left: number;
  /** How many of those times the next ball took them all. */
  readonly converted: number;
}

function byPins({ pins: a }: Leave, { pins: b }: Leave): number {
  return a.length - b.length || (a.map((pin, at) => pin - b[at]).find((gap) => gap !== 0) ?? 0);
}

/**
 * What was left after each rack's first ball, the commonest first. Balls that were given as counts
 * add nothing, and nor does a game's last ball, since what it leaves cannot be missed.
 * @param games - Finished or not.
 * @throws `invalid-options` unless `games` is an array of games.
 */
export function leaves(games: readonly Game[]): Leave[] {
  const found = new Map<string, Leave>();
  for (const game of readGames(games)) {
    walk(game, (lane, count, index) => {
      const pins = game.standing?.[index];
      if (!lane.fresh || !pins?.length || !lane.after[count]) return;
      const { left = 0, converted = 0 } = found.get(pins.join()) ?? {};
      const isSpare = game.rolls[index + 1] === pins.length;
      found.set(pins.join(), {
        pins: [...pins],
        left: left + 1,
        converted: converted + Number(isSpare),
      });
    });
  }
  return [...found.values()].sort((a, b) => b.left - a.left || byPins(a, b));
}
