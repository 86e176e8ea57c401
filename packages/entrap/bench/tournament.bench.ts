import {
  fairStart,
  isOver,
  newGame,
  play,
  toMove,
  winner,
  type Game,
  type Movement,
  type Side,
} from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';
import { report, seeded } from '../../../scripts/measure.ts';
import { baselineMove } from './baseline.ts';

const GAMES = Number(process.env.GAMES ?? 100);
const MOVE_MS = 10;

function engineWins(start: Game, engine: Side): boolean {
  let game = start;
  while (!isOver(game)) {
    const deadline = performance.now() + MOVE_MS;
    const shouldStop = (): boolean => performance.now() >= deadline;
    game = play(
      game,
      toMove(game) === engine ? analyze(game, { shouldStop }).move : baselineMove(game, shouldStop),
    );
  }
  return winner(game) === engine;
}

/** Wilson's 95% interval, in percent. */
function interval(wins: number, games: number): string {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [-spread, spread]
    .map((side) => ((100 * (wins + z ** 2 / 2 + side)) / (games + z ** 2)).toFixed(1))
    .join(' to ');
}

function tournament(movement: Movement, atLeast: number): void {
  const random = seeded(Number(process.env.SEED ?? 1));
  const starts = Array.from({ length: Math.ceil(GAMES / 2) }, () =>
    newGame({ movement, ...fairStart(random, { movement }) }),
  );
  const results = starts.flatMap((start) => [
    engineWins(start, 'player'),
    engineWins(start, 'computer'),
  ]);
  const wins = results.filter(Boolean).length;
  const detail = `${wins} of ${results.length} games at ${MOVE_MS} ms a move; 95% interval ${interval(wins, results.length)}`;
  report(
    `${movement}, % won against the baseline`,
    (100 * wins) / results.length,
    { atLeast },
    detail,
  );
}

tournament('king', 80);
tournament('orthogonal', 65);
