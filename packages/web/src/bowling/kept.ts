// The lane is kept as what was entered, in order, so that undo is dropping the last entry.
import { isOver, newGame, play, replaceFrame, score, whoIsUp } from '@lab/bowling';
import type { Game, GameOptions, Move } from '@lab/bowling';
import { damaged, fieldsOf, listOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';

export type Entry =
  | { readonly ball: Move }
  | { readonly bowler: number; readonly frame: number; readonly balls: readonly Move[] };

export interface Lane {
  readonly date: string;
  readonly entries: readonly Entry[];
}

export interface PastGame {
  readonly date: string;
  readonly name: string;
  readonly game: Game;
}

export interface Kept {
  /** Who is on the lane, or was on it last. */
  readonly names: readonly string[];
  readonly lane: Lane | null;
  readonly past: readonly PastGame[];
}

export function gamesOn(names: readonly string[], { entries }: Lane): Game[] {
  const games = names.map(() => newGame());
  for (const entry of entries) {
    if ('ball' in entry) {
      const up = whoIsUp(games) ?? 0;
      games[up] = play(games[up], entry.ball);
    } else {
      games[entry.bowler] = replaceFrame(games[entry.bowler], entry.frame, entry.balls);
    }
  }
  return games;
}

/** Those on the lane stay there until it is cleared, since they may yet be corrected. */
export function finishedGames({ names, lane, past }: Kept): readonly PastGame[] {
  if (!lane) return past;
  const games = gamesOn(names, lane).map((game, at) => ({
    date: lane.date,
    name: names[at],
    game,
  }));
  return [...past, ...games.filter(({ game }) => isOver(game))];
}

function readPastGame(data: unknown): PastGame {
  const fields = fieldsOf(data);
  const game = newGame(fields.game as GameOptions);
  score(game);
  return { date: textOf(fields.date), name: textOf(fields.name), game };
}

function readLane(names: readonly string[], data: unknown): Lane {
  const { date, entries } = fieldsOf(data);
  const lane = { date: textOf(date), entries: listOf(entries, (entry) => entry as Entry) };
  if (gamesOn(names, lane).length === 0) damaged();
  return lane;
}

export const store = new Store<Kept>('bowling', { names: [''], lane: null, past: [] }, (data) => {
  const fields = fieldsOf(data);
  const names = listOf(fields.names, textOf);
  const lane = fields.lane === null ? null : readLane(names, fields.lane);
  return { names, lane, past: listOf(fields.past, readPastGame) };
});
