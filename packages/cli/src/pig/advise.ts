import { newGame } from '@lab/pig';
import { Failure } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { toJson } from '../terminal/text.ts';
import { describeAdvice } from './narration.ts';
import { lazySolution, type RuleFlags } from './strategies.ts';

export async function runAdvise(
  terminal: Terminal,
  [score, opponent, turnTotal]: readonly number[],
  flags: RuleFlags & { readonly json?: boolean },
): Promise<void> {
  const { goal, variant } = flags;
  const reached = Math.max(score + turnTotal, opponent);
  if (reached >= goal) {
    throw new Failure(
      `That game is over: a player has ${reached} points, and the goal is ${goal}.`,
    );
  }
  const { advise } = await lazySolution(terminal, flags)();
  const advice = advise(newGame({ goal, variant, scores: [score, opponent], turnTotal }));
  terminal.print(`${flags.json ? toJson(advice) : describeAdvice(advice)}\n`);
}
