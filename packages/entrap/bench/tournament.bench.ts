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
import { decidedBySeat } from './seats.ts';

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

/** A start, and whether the engine won from each seat. */
interface Pairing {
  readonly start: Game;
  readonly won: readonly boolean[];
}

function tournament(movement: Movement): Pairing[] {
  const random = seeded(Number(process.env.SEED ?? 1));
  return Array.from({ length: Math.ceil(GAMES / 2) }, () => {
    const start = newGame({ movement, ...fairStart(random, { movement }) });
    return { start, won: [engineWins(start, 'player'), engineWins(start, 'computer')] };
  });
}

function reportShare(name: string, pairings: readonly Pairing[], atLeast: number): void {
  const results = pairings.flatMap(({ won }) => won);
  const wins = results.filter(Boolean).length;
  const detail = `${wins} of ${results.length} games at ${MOVE_MS} ms a move; 95% interval ${interval(wins, results.length)}`;
  report(`${name}, % won against the baseline`, (100 * wins) / results.length, { atLeast }, detail);
}

reportShare('king', tournament('king'), 80);
const orthogonal = tournament('orthogonal');
reportShare('orthogonal', orthogonal, 65);
const isDecided = decidedBySeat(orthogonal.map(({ start }) => start));
const contested = orthogonal.filter((_, index) => !isDecided[index]);
reportShare('orthogonal where the seat does not decide', contested, 65);
