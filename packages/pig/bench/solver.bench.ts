import { newGame } from '@lab/pig';
import { solve } from '@lab/pig/solver';
import { median, milliseconds, ms, node, peakMegabytes, report } from '../../../scripts/measure.ts';
import { textbook } from './textbook.ts';

const [, self, task] = process.argv;

/** Times one solve in a fresh process, where nothing has been compiled yet. */
function cold(name: string): number {
  return Number(node([self, name]));
}

if (task === 'textbook') {
  console.log(milliseconds(() => textbook(100)));
} else if (task) {
  const goal = Number(task);
  console.log(milliseconds(() => solve({ goal }).winProbability(newGame({ goal }))));
} else {
  const rounds = Array.from({ length: 7 }, () => ['100', '100', 'textbook', '100'].map(cold));
  const baseline = median(rounds.map((round) => round[2]));
  const small = median(rounds.flatMap((round) => round.toSpliced(2, 1)));
  const large = median(['1000', '1000', '1000'].map(cold));
  report(
    'goal 100, times as fast as the textbook',
    baseline / small,
    { atLeast: 30 },
    `${ms(small)} against ${ms(baseline)}`,
  );
  report('goal 1000, in textbook runs at goal 100', large / baseline, { atMost: 8 }, ms(large));
  report(
    'goal 1000, peak MB',
    peakMegabytes([self, '1000']),
    { atMost: 150 },
    'for the whole process',
  );
}
