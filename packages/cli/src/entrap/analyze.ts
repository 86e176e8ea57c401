import {
  formatMove,
  newGame,
  parseBoard,
  territory,
  toMove,
  type Game,
  type Movement,
  type Side,
} from '@lab/entrap';
import { analyze, type Analysis } from '@lab/entrap/engine';
import { Failure, isRefusal } from '../terminal/failure.ts';
import { nameOf, readBytes, STDIN, textOf } from '../input/files.ts';
import type { Progress, Terminal } from '../terminal/terminal.ts';
import { count, toJson } from '../terminal/text.ts';
import { drawTerritory, type Look } from './board-view.ts';

export interface AnalyzeFlags {
  readonly toMove: Side;
  readonly movement: Movement;
  readonly time?: number;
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
  const [mover, other] = toMove(game) === 'player' ? ['H', 'C'] : ['C', 'H'];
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

export async function runAnalyze(
  terminal: Terminal,
  path: string | undefined,
  flags: AnalyzeFlags,
): Promise<void> {
  const { movement, time } = flags;
  try {
    const text = textOf(
      await readBytes(path ?? STDIN, terminal),
      'A board is ten rows of . # H and C.',
    );
    const game = newGame({
      ...parseBoard(text),
      movement,
      computerFirst: flags.toMove === 'computer',
    });
    const analysis = terminal.work('Analysing', (progress) =>
      analyze(game, { shouldStop: time === undefined ? undefined : clock(time, progress) }),
    );
    const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
    terminal.print(`${flags.json ? toJson(analysis) : describe(game, analysis, look)}\n`);
  } catch (error) {
    throw isRefusal(error) ? new Failure(`${nameOf(path ?? STDIN)}: ${error.message}`) : error;
  }
}
