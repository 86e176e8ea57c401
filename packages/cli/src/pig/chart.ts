import type { Strategy } from '@lab/pig';
import { firstHolds } from '@lab/pig/solver';
import { toJson } from '@lab/support';
import type { Terminal } from '../terminal/terminal.ts';
import { axesFor, drawChart } from './chart-view.ts';
import { lazySolution, type RuleFlags } from './strategies.ts';

/** A large chart draws one pair of scores in a thousand, so the rest get an answer at no cost. */
function whereDrawn(strategy: Strategy, axes: readonly number[][]): Strategy {
  const [rows, columns] = axes.map((axis) => new Set(axis));
  return (game) =>
    rows.has(game.scores[0]) && columns.has(game.scores[1]) ? strategy(game) : 'hold';
}

export async function runChart(
  terminal: Terminal,
  flags: RuleFlags & { readonly json?: boolean; readonly ascii?: boolean },
): Promise<void> {
  const { goal, variant } = flags;
  const { strategy } = await lazySolution(terminal, flags)();
  const charted = flags.json ? strategy : whereDrawn(strategy, axesFor(goal, terminal));
  const firstHold = terminal.work('Charting', (onProgress) =>
    firstHolds(charted, { goal, variant, onProgress }),
  );
  const report = flags.json
    ? toJson({ variant, goal, firstHold })
    : drawChart(firstHold, flags, terminal);
  terminal.print(`${report}\n`);
}
