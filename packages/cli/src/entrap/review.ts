import { formatMove, toMove } from '@lab/entrap';
import { review, type Mistake, type TurningPoint } from '@lab/entrap/engine';
import { count, toJson } from '@lab/support';
import { loadHistory } from '../saves/reading.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawSteps } from './board-view.ts';
import { HISTORY } from './history.ts';
import { nameOf } from './narration.ts';

export interface ReviewFlags {
  readonly ascii?: boolean;
  readonly json?: boolean;
}

function summarise(mistakes: number, traps: number): string {
  const thrown = `${mistakes > 0 ? count(mistakes, 'step') : 'No step'} went from a proven win to a proven loss.`;
  if (traps === 0) return thrown;
  return `${thrown}\n${count(traps, 'step')} walked into a trap: a proven loss, where another step is not.`;
}

function judgeTurningPoint({ best, proven }: TurningPoint): string {
  return proven
    ? `the turning point: it loses. ${formatMove(best)} wins`
    : `the turning point by the engine's estimate. ${formatMove(best)} looks better`;
}

export async function runReview(
  terminal: Terminal,
  path: string,
  flags: ReviewFlags,
): Promise<void> {
  const { positions, moves, players } = await loadHistory(terminal, path, HISTORY);
  const side = players ? undefined : 'player';
  const { mistakes, traps, turningPoint } = terminal.work('Reviewing', (onProgress) =>
    review(positions[0], moves, { side, onProgress }),
  );
  const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
  const describe = ({ turn, chose }: Mistake, judgement: string): string => {
    // A record may start in the middle of a game.
    const game = positions[turn - positions[0].turnCtr];
    const who = nameOf(toMove(game), players);
    const verdict = `After ${count(turn, 'turn')}: ${who} moved to ${formatMove(chose)}, ${judgement}.`;
    return `${drawSteps(game, look)}\n${terminal.paint('bold', verdict)}`;
  };
  const reports = [...mistakes, ...traps]
    .sort((a, b) => a.turn - b.turn)
    .map((step) => {
      const promise = traps.includes(step) ? 'is not proven to lose' : 'wins';
      return describe(step, `which loses. ${formatMove(step.best)} ${promise}`);
    });
  const parts = [...reports, summarise(mistakes.length, traps.length)];
  // A cheat is in neither list.
  if (turningPoint && (reports.length === 0 || turningPoint.chose.cheat))
    parts.push(describe(turningPoint, judgeTurningPoint(turningPoint)));
  const text = parts.join('\n\n');
  terminal.print(`${flags.json ? toJson({ mistakes, traps, turningPoint }) : text}\n`);
}
