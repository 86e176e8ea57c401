import { formatMove, toMove } from '@lab/entrap';
import { findMistakes } from '@lab/entrap/engine';
import { loadSave } from '../input/saves.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { count, toJson } from '../terminal/text.ts';
import { drawSteps } from './board-view.ts';
import { nameOf } from './narration.ts';
import { FORMAT, positionsOf } from './saving.ts';

export interface ReviewFlags {
  readonly ascii?: boolean;
  readonly json?: boolean;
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
  const mistakes = terminal.work('Reviewing', (onProgress) =>
    findMistakes(positions[0], moves, { side, onProgress }),
  );
  const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
  const reports = mistakes.map(({ turn, chose, best }) => {
    const who = nameOf(toMove(positions[turn]), players);
    const verdict = `After ${count(turn, 'turn')}: ${who} moved to ${formatMove(chose)}, which loses. ${formatMove(best)} wins.`;
    return `${drawSteps(positions[turn], look)}\n${terminal.paint('bold', verdict)}`;
  });
  const summary = `${mistakes.length > 0 ? count(mistakes.length, 'step') : 'No step'} went from a proven win to a proven loss.`;
  terminal.print(`${flags.json ? toJson({ mistakes }) : [...reports, summary].join('\n\n')}\n`);
}
