import { newGame } from '@lab/pig';
import { Failure, toJson } from '@lab/support';
import type { Terminal } from '../terminal/terminal.ts';
import { describeAdvice } from './narration.ts';
import { lazySolution, type RuleFlags } from './strategies.ts';

export async function runAdvise(
  terminal: Terminal,
  [score, opponent, turnTotal]: readonly number[],
  flags: RuleFlags & { readonly json?: boolean },
): Promise<void> {
  const { goal, variant, winBy } = flags;
  const reached = Math.max(winBy === 'holding' ? score : score + turnTotal, opponent);
  if (reached >= goal) {
    throw new Failure(
      `That game is over: a player has ${reached} points, and the goal is ${goal}.`,
    );
  }
  const { advise } = await lazySolution(terminal, flags)();
  const advice = advise(newGame({ goal, variant, winBy, scores: [score, opponent], turnTotal }));
  terminal.print(`${flags.json ? toJson(advice) : describeAdvice(advice)}\n`);
}
