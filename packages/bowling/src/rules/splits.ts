//   7   8   9   10      Seen from the bowler, the pins stand in seven columns.
//     4   5   6
//       2   3
//         1
import { readEach, readWhole, reject } from './errors.ts';
import { PINS } from './lane.ts';

/** By pin number, from 1. */
const COLUMNS = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

/** Each pin that stands just ahead of two others, and those two. */
// prettier-ignore
const AHEAD = [[1, 2, 3], [2, 4, 5], [3, 5, 6], [4, 7, 8], [5, 8, 9], [6, 9, 10]];

/**
 * Whether these standing pins, numbered 1 to 10, are a split: the head pin is down, and a pin is down
 * between standing pins (7-10) or just ahead of two of them (4-5).
 * @throws `invalid-options` for a number that is no pin, or one given twice.
 */
export function isSplit(standing: readonly number[]): boolean {
  const pins = new Set(readEach('standing', standing, (pin) => readWhole('A pin', pin, 1, PINS)));
  if (pins.size < standing.length) reject('standing', standing, 'a list without repeats');
  if (pins.has(1) || pins.size < 2) return false;
  const columns = new Set(standing.map((pin) => COLUMNS[pin - 1]));
  const hasGap = Math.max(...columns) - Math.min(...columns) >= columns.size;
  return (
    hasGap ||
    AHEAD.some(([ahead, left, right]) => !pins.has(ahead) && pins.has(left) && pins.has(right))
  );
}
