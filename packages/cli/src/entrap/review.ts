import { formatMove, toMove } from '@lab/entrap';
import { review, type Mistake } from '@lab/entrap/engine';
import { loadSave } from '../saves/reading.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { count, toJson } from '../terminal/text.ts';
import { drawSteps } from './board-view.ts';
import { nameOf } from './narration.ts';
import { FORMAT, positionsOf } from './saving.ts';

export interface ReviewFlags {
  readonly ascii?: boolean;
  readonly json?: boolean;
}

function summarise(mistakes: number, traps: number): string {
  const thrown = `${mistakes > 0 ? count(mistakes, 'step') : 'No step'} went from a proven win to a proven loss.`;
  if (traps === 0) return thrown;
  return `${thrown}\n${count(traps, 'step')} walked into a trap: a proven loss, where another step is not.`;
}

export async function runReview(
  terminal: Terminal,
  path: string,
  flags: ReviewFlags,
): Promise<void> {
  const saved = await loadSave(terminal, path, FORMAT);
  const { players, moves } = saved;
  const positions = positionsOf(saved);
  const side = players ? undefined : 'player';
  const { mistakes, traps } = terminal.work('Reviewing', (onProgress) =>
    review(positions[0], moves, { side, onProgress }),
  );
  const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
  const describe = ({ turn, chose, best }: Mistake, promise: string): string => {
    const who = nameOf(toMove(positions[turn]), players);
    const verdict = `After ${count(turn, 'turn')}: ${who} moved to ${formatMove(chose)}, which loses. ${formatMove(best)} ${promise}.`;
    return `${drawSteps(positions[turn], look)}\n${terminal.paint('bold', verdict)}`;
  };
  const reports = [...mistakes, ...traps]
    .sort((a, b) => a.turn - b.turn)
    .map((step) => describe(step, traps.includes(step) ? 'is not proven to lose' : 'wins'));
  const text = [...reports, summarise(mistakes.length, traps.length)].join('\n\n');
  terminal.print(`${flags.json ? toJson({ mistakes, traps }) : text}\n`);
}
