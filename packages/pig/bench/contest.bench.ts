import { holdAt, type Strategy } from '@lab/pig';
import { matchup, roundRobin } from '@lab/pig/solver';
import { ms, race, report } from '../../../scripts/measure.ts';

/** Holds at about `points`, and risks more when behind. */
function chaser(points: number): Strategy {
  return ({ scores, turnTotal }) =>
    turnTotal >= points + (scores[1] - scores[0]) / 8 ? 'hold' : 'roll';
}

const entries = Array.from({ length: 30 }, (_, index) =>
  (index % 2 === 0 ? holdAt : chaser)(10 + index),
);
const [singles, contest] = race(
  3,
  () => entries.map((entry, index) => matchup(entry, entries[(index + 7) % entries.length])),
  () => roundRobin(entries),
);
const single = singles / entries.length;
report(
  '30 entries, in single matchups',
  contest / single,
  { atMost: 100 },
  `${ms(contest)} against ${ms(single)}`,
);
