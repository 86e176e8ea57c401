import * as fc from 'fast-check';
import { reject } from '../rules/errors.ts';
import { FRAMES } from '../rules/lane.ts';
import { newGame } from '../rules/options.ts';
import type { Game } from '../rules/types.ts';
import { COUNTS_ONLY } from './extras.ts';
import { follow, framePlans, TENTH, weighted, type FramePlan, type Weights } from './plans.ts';

/** A rule of scoring, in the order in which a program needs them. */
export type Topic =
  'open-frames' | 'spares' | 'strikes' | 'streaks' | 'tenth-frame' | 'last-frames';

const OPEN: Weights = { '--': 1, 'n-': 2, '-n': 2, nn: 5, '+n': 4 };
const SPARE: Weights = { 'n/': 3, '-/': 1 };
const STRIKE: Weights = { X: 1 };
const MARK: Weights = { ...SPARE, X: 6 };

type Plans = fc.Arbitrary<FramePlan[]>;

function frames(...weights: Weights[]): Plans {
  return fc.tuple(...weights.map((own) => framePlans(own, COUNTS_ONLY)));
}

function repeated(weights: Weights, count: number): Weights[] {
  return new Array<Weights>(count).fill(weights);
}

/** Open frames with `length` marks in a row somewhere before the tenth, and perhaps more marks. */
function withMarks(marks: Weights, length: number, areLone: boolean): Plans {
  const extras = fc.tuple(
    ...Array.from({ length: FRAMES - 1 }, () => weighted([3, 2]).map(Boolean)),
  );
  return fc
    .tuple(
      extras,
      fc.nat(FRAMES - 1 - length),
      frames(...repeated(OPEN, FRAMES)),
      frames(...repeated(marks, FRAMES - 1)),
    )
    .map(([wanted, first, open, marked]) => {
      const isMark = open.map((_, frame) => frame >= first && frame < first + length);
      wanted.forEach((isWanted, frame) => {
        isMark[frame] ||= isWanted && !(areLone && (isMark[frame - 1] || isMark[frame + 1]));
      });
      return open.map((plan, frame) => (isMark[frame] ? marked[frame] : plan));
    });
}

function plansAbout(topic: Topic): Plans {
  switch (topic) {
    case 'open-frames':
      return fc.oneof(
        { weight: 1, arbitrary: frames(...repeated({ '--': 1 }, FRAMES)) },
        { weight: 15, arbitrary: frames(...repeated(OPEN, FRAMES)) },
      );
    case 'spares':
      return withMarks(SPARE, 1, true);
    case 'strikes':
      return withMarks(STRIKE, 1, true);
    case 'streaks':
      return withMarks(MARK, 2, false);
    case 'tenth-frame':
      return frames(...repeated(OPEN, FRAMES - 1), TENTH);
    case 'last-frames':
      return fc.oneof(
        { weight: 15, arbitrary: frames(...repeated(OPEN, FRAMES - 3), MARK, MARK, TENTH) },
        { weight: 1, arbitrary: frames(...repeated(STRIKE, FRAMES - 1), { XXX: 1 }) },
      );
    default:
      return reject(
        'topic',
        topic,
        'open-frames, spares, strikes, streaks, tenth-frame or last-frames',
      );
  }
}

/**
 * Finished games that need the topic's rule and none that comes later, so that a failure says which
 * rule a scorer has wrong. They stay within the topic as they shrink.
 * @throws `invalid-options`
 */
export function gamesAbout(topic: Topic): fc.Arbitrary<Game> {
  return fc.noBias(plansAbout(topic)).map((plans) => follow(newGame(), plans));
}
