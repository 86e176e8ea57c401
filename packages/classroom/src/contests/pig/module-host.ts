// The child process in which a Pig module runs.
import type { Variant } from '@lab/pig';
import { argv, BadAnswer, env, serveModule } from '../module-host.ts';
import { gainsOf } from './questions.ts';

const goal = Number(env.LAB_GOAL);
const variant = env.LAB_VARIANT as Variant;
const gains = gainsOf(variant);
/** In a contest each turn's totals come in order, and a module is spared those that it cannot reach. */
const isContest = argv[3] === 'contest';
const isReached = new Uint8Array(goal + gains[gains.length - 1]);

function rollFrom(turnTotal: number): void {
  for (const gain of gains) isReached[turnTotal + gain] = 1;
}

void serveModule((line, strategy) => {
  // Most lines cannot be reached, so the rest of each is read only when it is needed.
  const turnTotal = Number(line.slice(line.lastIndexOf(' ') + 1));
  if (turnTotal === gains[0]) {
    isReached.fill(0);
    rollFrom(0);
  }
  if (isContest && !isReached[turnTotal]) return 'hold';
  const [score, opponent] = line.split(' ', 2).map(Number);
  const answer = strategy({ variant, goal, scores: [score, opponent], current: 0, turnTotal });
  if (answer !== 'roll' && answer !== 'hold') throw new BadAnswer(answer, '"roll" or "hold"');
  if (answer === 'roll') rollFrom(turnTotal);
  return answer;
});
