import { readWhole } from '../rules/errors.ts';
import { legalMoves, play } from '../rules/game.ts';
import { FRAMES } from '../rules/lane.ts';
import { scorecard } from '../rules/scorecard.ts';
import { whoIsUp } from '../rules/turns.ts';
import type { Game } from '../rules/types.ts';
import { readContenders, type Contender } from './winning.ts';

/**
 * The fewest pins on the next ball that keep a final score of `target` or more in reach, or
 * `undefined` if it is out of reach or the game is over. It may be 0, so do not test its truth.
 * @throws `invalid-options` unless `target` is a whole number of 0 or more.
 */
export function needed(game: Game, target: number): number | undefined {
  readWhole('target', target, 0, Infinity);
  return legalMoves(game).find((pins) => scorecard(play(game, pins)).max >= target);
}

/** What the bowler who is up is bowling for. */
export interface Need {
  /** The index of that bowler. */
  readonly bowler: number;
  /**
   * The best that is in reach: to `win` whatever the others do, to `lead` what they have so far, or
   * to `tie` with that.
   */
  readonly goal: 'win' | 'lead' | 'tie';
  /** The final score that does it, before the bowler's own handicap. */
  readonly target: number;
  /** The fewest pins on the next ball that keep `target` in reach. It may be 0. */
  readonly pins: number;
}

/**
 * What the bowler who is up needs, once they are in the last two frames. It is `undefined` before
 * that, with no rival, and when the best goal in reach is met already, or there is none.
 * @throws what {@link chancesOfWinning} throws.
 */
export function needOnLane(bowlers: readonly Contender[]): Need | undefined {
  const contenders = readContenders(bowlers);
  const bowler = whoIsUp(contenders.map(({ game }) => game));
  if (bowler === undefined || contenders.length === 1) return undefined;
  const { game, handicap } = contenders[bowler];
  const { next, total } = scorecard(game);
  if (!next || next.frame < FRAMES - 1) return undefined;

  const rivals = contenders.toSpliced(bowler, 1);
  const best = (figure: 'total' | 'max'): number =>
    Math.max(...rivals.map((rival) => scorecard(rival.game)[figure] + rival.handicap)) - handicap;
  const goals = [
    { goal: 'win', target: best('max') + 1 },
    { goal: 'lead', target: best('total') + 1 },
    { goal: 'tie', target: best('total') },
  ] as const;
  for (const { goal, target } of goals) {
    if (total >= target) break;
    const pins = needed(game, target);
    if (pins !== undefined) return { bowler, goal, target, pins };
  }
  return undefined;
}
