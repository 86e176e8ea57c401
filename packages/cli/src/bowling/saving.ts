import {
  isOver,
  movesOf,
  newGame,
  play,
  whoIsUp,
  type Game,
  type Move,
  type Scoring,
} from '@lab/bowling';
import type { Bowler } from '@lab/classroom/handout';
import { Mistake, printable } from '@lab/support';
import { oneOf, type Saved, type SaveFormat } from '../saves/format.ts';

const MOST_ON_A_LANE = 12;

export interface Settings {
  readonly scoring: Scoring;
  /** Whether the bowlers take each frame in turn, and not each a whole game. */
  readonly lane: boolean;
}

export type BowlingSave = Saved<Settings, Move>;

/** The bowlers after all the moves, which are in the order thrown. */
export function bowlersAfter({
  settings: { scoring, lane },
  players,
  moves,
}: BowlingSave): Bowler[] {
  const names = players ?? [];
  if (lane && (names.length === 0 || names.length > MOST_ON_A_LANE))
    throw new Mistake(`A lane has 1 to ${MOST_ON_A_LANE} bowlers.`);
  const games: Game[] = names.map(() => newGame({ scoring }));
  let bowling = 0;
  for (const move of moves) {
    const up = lane ? whoIsUp(games) : bowling;
    if (up === undefined || up === games.length)
      throw new Mistake('It has more balls than its games hold.');
    games[up] = play(games[up], move);
    if (isOver(games[up])) bowling++;
  }
  if (!lane && bowling < games.length - 1)
    throw new Mistake('A game before the last is unfinished.');
  return games.map((game, index) => ({ name: printable(names[index]), game }));
}

/** The balls of a lane's games, in the order in which the bowlers' turns come. */
export function inLaneOrder(games: readonly Game[]): Move[] {
  const waiting = games.map(movesOf);
  const soFar = games.map(({ scoring }) => newGame({ scoring }));
  const moves: Move[] = [];
  for (let up = whoIsUp(soFar); up !== undefined; up = whoIsUp(soFar)) {
    const move = waiting[up].shift();
    if (move === undefined) break;
    soFar[up] = play(soFar[up], move);
    moves.push(move);
  }
  return moves;
}

export const FORMAT: SaveFormat<Settings, Move> = {
  game: 'bowling',
  settings: { scoring: oneOf('traditional', 'current-frame'), lane: oneOf(true, false) },
  replay: bowlersAfter,
  isOver: (saved) => bowlersAfter(saved).every(({ game }) => isOver(game)),
};
