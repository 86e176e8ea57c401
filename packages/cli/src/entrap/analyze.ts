import { formatMove, seatToMove, territory, type Game, type Side } from '@lab/entrap';
import { analyze, rankMoves, type Analysis, type Limits } from '@lab/entrap/engine';
import { count, Failure, isRefusal, toJson, type Progress } from '@lab/support';
import { nameOf, readBytes, STDIN } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawTerritory, type Look } from './board-view.ts';
import { positionIn, type PositionFlags } from './position.ts';
import { describeRanking } from './ranking-view.ts';

export interface AnalyzeFlags extends PositionFlags {
  readonly time?: number;
  readonly all?: boolean;
  readonly ascii?: boolean;
  readonly json?: boolean;
}

const SHOWN_PLIES = 20;

function clock(seconds: number, progress: Progress): () => boolean {
  const start = performance.now();
  return () => {
    const done = (performance.now() - start) / (1000 * seconds);
    progress(Math.min(done, 1));
    return done >= 1;
  };
}

function describe(game: Game, { move, outcome, line, depth, nodes }: Analysis, look: Look): string {
  const [mover, other] = seatToMove(game) === 0 ? ['H', 'C'] : ['C', 'H'];
  const owners = territory(game);
  const cellsOf = (side: Side): string =>
    count(owners.filter((owner) => owner === side).length, 'cell');
  const verdict = {
    win: `${mover} wins, proven`,
    loss: `${other} wins, proven`,
    unknown: 'not proven',
  }[outcome];
  const shown = line.slice(0, SHOWN_PLIES).map(formatMove).join(' ');
  return [
    drawTerritory(game, look),
    '',
    `Territory: H reaches ${cellsOf('player')} first (h), and C reaches ${cellsOf('computer')} (c).`,
    look.paint('bold', `Best move for ${mover}: ${formatMove(move)}`),
    `Outcome: ${verdict} (depth ${depth}, ${count(nodes, 'position')}).`,
    `Expected line: ${shown}${line.length > SHOWN_PLIES ? ' ...' : ''}`,
  ].join('\n');
}

function report(game: Game, limits: Limits, { all, json }: AnalyzeFlags, look: Look): string {
  if (all) {
    const moves = rankMoves(game, limits);
    return json ? toJson({ moves }) : describeRanking(game, moves, look);
  }
  const analysis = analyze(game, limits);
  return json ? toJson(analysis) : describe(game, analysis, look);
}

export async function runAnalyze(
  terminal: Terminal,
  path: string | undefined,
  flags: AnalyzeFlags,
): Promise<void> {
  const { time } = flags;
  try {
    const game = positionIn(await readBytes(path ?? STDIN, terminal), flags);
    const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
    const answer = terminal.work('Analysing', (progress) => {
      const shouldStop = time === undefined ? undefined : clock(time, progress);
      return report(game, { shouldStop }, flags, look);
    });
    terminal.print(`${answer}\n`);
  } catch (error) {
    throw isRefusal(error) ? new Failure(`${nameOf(path ?? STDIN)}: ${error.message}`) : error;
  }
}
