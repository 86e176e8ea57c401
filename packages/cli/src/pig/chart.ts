import { legalMoves, newGame, play, type Strategy } from '@lab/pig';
import type { Terminal } from '../terminal/terminal.ts';
import { toJson } from '../terminal/text.ts';
import { drawChart, type FirstHold } from './chart-view.ts';
import { lazySolution, type RuleFlags } from './strategies.ts';

function firstHoldOf(strategy: Strategy, { goal, variant }: RuleFlags): FirstHold {
  const start = newGame({ variant });
  const totals = legalMoves(start).map((roll) => play(start, roll).turnTotal);
  const lowestRoll = Math.min(...totals.filter((total) => total > 0));
  return (score, opponent) => {
    const scores = [score, opponent];
    for (let turnTotal = lowestRoll; score + turnTotal < goal; turnTotal++) {
      if (strategy({ variant, goal, scores, current: 0, turnTotal }) === 'hold') return turnTotal;
    }
    return null;
  };
}

export async function runChart(
  terminal: Terminal,
  flags: RuleFlags & { readonly json?: boolean; readonly ascii?: boolean },
): Promise<void> {
  const { goal, variant } = flags;
  const firstHoldAt = firstHoldOf((await lazySolution(terminal, flags)()).strategy, flags);
  if (!flags.json) {
    terminal.print(`${drawChart(firstHoldAt, flags, terminal.paint)}\n`);
    return;
  }
  const scores = Array.from({ length: goal }, (_, score) => score);
  const firstHold = terminal.work('Charting', (progress) =>
    scores.map((score) => {
      progress(score / goal);
      return scores.map((opponent) => firstHoldAt(score, opponent));
    }),
  );
  terminal.print(`${toJson({ variant, goal, firstHold })}\n`);
}
