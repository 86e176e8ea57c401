import { isRecord } from '@lab/validate';
import { reject } from './errors.ts';
import { requireFinished } from './game.ts';
import { FRAMES, PINS } from './lane.ts';
import { readScoring } from './options.ts';
import { Recorder } from './recorder.ts';
import { scorecard } from './scorecard.ts';
import type { Game, Scoring, ScoringOptions } from './types.ts';

const ILLEGAL = -1;

function fits(pins: unknown, standing: number): boolean {
  return typeof pins === 'number' && (pins & 15) === pins && pins <= standing;
}

/**
 * Checks and totals a traditional game in one pass, with no allocation. Rather than look ahead at
 * balls not yet checked, a strike or spare raises the number of times that the next balls count.
 */
function quickTotal(rolls: readonly number[]): number {
  let total = 0;
  let index = 0;
  let nextCounts = 1;
  let afterNextCounts = 1;
  for (let frame = 1; frame < FRAMES; frame++) {
    const first = rolls[index++];
    if (first === PINS) {
      total += PINS * nextCounts;
      nextCounts = afterNextCounts + 1;
      afterNextCounts = 2;
    } else {
      const second = rolls[index++];
      if (!fits(first, PINS) || !fits(second, PINS - first)) return ILLEGAL;
      total += first * nextCounts + second * afterNextCounts;
      nextCounts = first + second === PINS ? 2 : 1;
      afterNextCounts = 1;
    }
  }

  const first = rolls[index];
  const second = rolls[index + 1];
  if (!fits(first, PINS) || !fits(second, first === PINS ? PINS : PINS - first)) return ILLEGAL;
  total += first * nextCounts + second * afterNextCounts;
  if (first + second < PINS) return rolls.length === index + 2 ? total : ILLEGAL;

  const fill = rolls[index + 2];
  const standing = first === PINS && second < PINS ? PINS - second : PINS;
  return rolls.length === index + 3 && fits(fill, standing) ? total + fill : ILLEGAL;
}

/** Steps through the rules, which is slower but can say what is wrong. */
function carefulTotal(rolls: readonly number[], scoring: Scoring): number {
  const recorder = new Recorder(scoring);
  for (const pins of rolls) recorder.addPins(pins);
  requireFinished(recorder.game);
  return scorecard(recorder.game).total;
}

function total(rolls: readonly number[], scoring: Scoring): number {
  const quick = scoring === 'traditional' ? quickTotal(rolls) : ILLEGAL;
  return quick === ILLEGAL ? carefulTotal(rolls, scoring) : quick;
}

/**
 * The total of a finished game, given as the pins of each ball with no padding.
 * @throws `invalid-move`, `too-many-pins`, `unfinished`, or `game-over` for a ball too many.
 */
export function score(rolls: readonly number[], options?: ScoringOptions): number;
/**
 * The total of a finished game. For a game in progress, see {@link scorecard}.
 * @throws `unfinished`
 */
export function score(game: Game): number;
export function score(subject: Game | readonly number[], options?: ScoringOptions): number {
  if (Array.isArray(subject)) return total(subject, readScoring(options));
  if (isRecord(subject) && Array.isArray(subject.rolls)) {
    const { rolls, scoring } = subject as Game;
    return total(rolls, scoring);
  }
  return reject('What is scored', subject, 'a game or an array of rolls');
}
