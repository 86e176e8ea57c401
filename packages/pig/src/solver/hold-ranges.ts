import { PigError } from '../rules/errors.ts';
import { gameAt, gameOver, isOver } from '../rules/game.ts';
import { decide } from '../rules/strategy.ts';
import type { Game, Strategy } from '../rules/types.ts';
import { requireStrategy } from './options.ts';
import { rulesOf } from './rules.ts';

/** The turn totals from `from` to `to`, both included. */
export interface HoldRange {
  readonly from: number;
  /** `null` for no end: with `winBy: 'holding'`, every total that reaches the goal is held. */
  readonly to: number | null;
}

/**
 * Every turn total at which a strategy holds, for the player to move at the game's scores, lowest
 * first. One number would not do: near the goal, optimal play holds at some totals and rolls at higher ones.
 * @throws `game-over`, `invalid-options` or `invalid-strategy`.
 */
export function holdRanges(strategy: Strategy, game: Game): HoldRange[] {
  requireStrategy('The strategy', strategy);
  if (isOver(game)) throw new PigError(gameOver(game));
  const { goal, scores, current, winBy } = game;
  const { least } = rulesOf(game);
  const ranges: HoldRange[] = [];
  const include = (from: number, to: number | null): void => {
    const joined = ranges.at(-1)?.to === from - 1 ? ranges.pop() : undefined;
    ranges.push({ from: joined?.from ?? from, to });
  };
  const toGo = goal - scores[current];
  for (let total = least; total < toGo; total++)
    if (decide(strategy, gameAt(game, scores, current, total)) === 'hold') include(total, total);
  if (winBy === 'holding') include(Math.max(toGo, least), null);
  return ranges;
}
