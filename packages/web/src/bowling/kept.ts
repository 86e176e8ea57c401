import { isOver, newGame, score, type Game, type GameOptions } from '@lab/bowling';
import { damaged, fieldsOf, listOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';
import { draftOf, laneOf, type Correction, type Entry } from './entries.ts';

export interface KeptLane {
  readonly date: string;
  readonly entries: readonly Entry[];
  /** The frame that is being entered again, with its balls so far. */
  readonly correction: Correction | null;
}

export interface PastGame {
  readonly date: string;
  readonly name: string;
  readonly game: Game;
}

export interface Kept {
  /** Who began the game on the lane, or ended the last one. */
  readonly names: readonly string[];
  readonly lane: KeptLane | null;
  readonly past: readonly PastGame[];
}

/** These join `past` only when the lane is cleared, since they may yet be undone. */
export function finishedOnLane({ names, lane }: Kept): PastGame[] {
  if (!lane) return [];
  const { bowlers, gone } = laneOf(names, lane.entries);
  return [...gone, ...bowlers]
    .filter(({ game }) => isOver(game))
    .map(({ name, game }) => ({ date: lane.date, name, game }));
}

function readPastGame(data: unknown): PastGame {
  const fields = fieldsOf(data);
  const game = newGame(fields.game as GameOptions);
  score(game);
  return { date: textOf(fields.date), name: textOf(fields.name), game };
}

/** Entries are checked by playing them. */
function readLane(names: readonly string[], data: unknown): KeptLane {
  const fields = fieldsOf(data);
  const entries = listOf(fields.entries, (entry) => entry as Entry);
  const correction = fields.correction as Correction | null;
  const { bowlers, gone } = laneOf(names, entries);
  if (bowlers.length === 0) damaged();
  for (const { name } of [...bowlers, ...gone]) textOf(name);
  if (correction !== null) draftOf(bowlers, correction);
  return { date: textOf(fields.date), entries, correction };
}

function read(data: unknown): Kept {
  const fields = fieldsOf(data);
  const names = listOf(fields.names, textOf);
  const lane = fields.lane === null ? null : readLane(names, fields.lane);
  return { names, lane, past: listOf(fields.past, readPastGame) };
}

/** Format 1 kept no correction, and had fewer kinds of entry. */
function fromFormat1(data: unknown): unknown {
  const { lane, ...rest } = fieldsOf(data);
  return { ...rest, lane: lane === null ? null : { ...fieldsOf(lane), correction: null } };
}

export const store = new Store<Kept>('bowling', { names: [''], lane: null, past: [] }, read, [
  fromFormat1,
]);

/** Puts others in the place of a past game: one to correct it, or none to delete it. */
export function replacePast(old: PastGame, others: readonly PastGame[]): void {
  const past = store.value.past.flatMap((each) => (each === old ? others : each));
  store.change(store.value, { ...store.value, past });
}
