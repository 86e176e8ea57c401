import { readEach, readRecord, readWhole, reject } from '../rules/errors.ts';
import { readGame } from '../rules/options.ts';
import { PERFECT } from '../rules/stats.ts';
import type { Game } from '../rules/types.ts';
import { forecast } from './forecast.ts';
import { readSkill, sum, type Skill } from './skill.ts';

/** One of the bowlers on a lane. */
export interface Contender {
  readonly game: Game;
  readonly skill: Skill;
  /** Whole pins that are added to the final score. By default 0. */
  readonly handicap?: number | undefined;
}

/** Who will have the highest score. `wins` and `tie` sum to 1. */
export interface WinningChances {
  /** Each bowler's chance of winning outright. */
  readonly wins: readonly number[];
  /** The chance that two or more share the highest score. */
  readonly tie: number;
}

/** The most that `handicap` gives: 200% of 300. */
const MAX_HANDICAP = 2 * PERFECT;

export function readContenders(
  bowlers: readonly Contender[],
): (Contender & { handicap: number })[] {
  const contenders = readEach('bowlers', bowlers, (bowler, seat) => {
    const name = `bowlers[${seat}]`;
    const { game, skill, handicap = 0 } = readRecord(name, bowler, ['game', 'skill', 'handicap']);
    return {
      game: readGame(`${name}.game`, game),
      skill: readSkill(`${name}.skill`, skill),
      handicap: readWhole(`${name}.handicap`, handicap, 0, MAX_HANDICAP),
    };
  });
  return contenders.length > 0 ? contenders : reject('bowlers', bowlers, 'at least one bowler');
}

/**
 * Each bowler's exact chance of the highest final score, with handicaps.
 * @throws `invalid-options` for no bowlers, a bad skill, or a handicap that is not from 0 to 600.
 */
export function chancesOfWinning(bowlers: readonly Contender[]): WinningChances {
  const spreads = readContenders(bowlers).map(({ game, skill, handicap }) => [
    ...new Array<number>(handicap).fill(0),
    ...forecast(game, skill).chances,
  ]);
  const wins = spreads.map(() => 0);
  let tie = 0;
  // Each bowler's chance of ending under `top`.
  const under = spreads.map(() => 0);
  for (let top = 0; spreads.some(({ length }) => top < length); top++) {
    const on = spreads.map((spread) => spread.at(top) ?? 0);
    const { alone, shared } = whoIsOnTop(on, under);
    tie += shared;
    alone.forEach((chance, seat) => (wins[seat] += chance));
    on.forEach((chance, seat) => (under[seat] += chance));
  }
  // Dividing by the whole cancels the rounding, so that what is certain is exactly 1.
  const whole = sum(wins) + tie;
  return { wins: wins.map((chance) => chance / whole), tie: tie / whole };
}

/**
 * The chances that a score is the highest, for each bowler `alone` or `shared`, given each one's
 * chance of ending `on` it and `under` it. The bowlers are taken in one at a time.
 */
function whoIsOnTop(on: number[], under: number[]): { alone: number[]; shared: number } {
  let alone: number[] = [];
  let shared = 0;
  let nobody = 1;
  for (const seat of on.keys()) {
    shared = shared * (on[seat] + under[seat]) + sum(alone) * on[seat];
    alone = [...alone.map((chance) => chance * under[seat]), nobody * on[seat]];
    nobody *= under[seat];
  }
  return { alone, shared };
}
