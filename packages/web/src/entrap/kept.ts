import { newGame, replay, type Game, type GameRecord, type Move, type Side } from '@lab/entrap';
import { fieldsOf, listOf, oneOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';
import type { Kept } from '../storage/game-route.tsx';

export const OPPONENTS = {
  random: 'Random',
  easy: 'Easy',
  hard: 'Hard',
  expert: 'Expert',
  friend: 'A friend',
} as const;

export const STARTS = { fair: 'Random, but fair', usual: '22 and 77' } as const;

export type Opponent = keyof typeof OPPONENTS;

export interface Settings {
  readonly opponent: Opponent;
  /** The two names, when the opponent is a friend. */
  readonly friends: readonly string[];
  /** How `start` was chosen. From the usual cells, the second to move can always win. */
  readonly cells: keyof typeof STARTS;
  readonly start: Game;
}

export function namesOf({ opponent, friends }: Settings): Readonly<Record<Side, string>> {
  const [player, computer] = opponent === 'friend' ? friends : ['You', 'Computer'];
  return { player, computer };
}

export function recordOf({ start }: Pick<Settings, 'start'>, moves: readonly Move[]): GameRecord {
  return { game: 'entrap', start, moves };
}

const FIRST: Kept<Settings, Move> = {
  opponent: 'easy',
  friends: ['', ''],
  cells: 'fair',
  start: newGame(),
  moves: null,
};

export const store = new Store('entrap', FIRST, (data) => {
  const fields = fieldsOf(data);
  const opponent = oneOf(fields.opponent, Object.keys(OPPONENTS) as Opponent[]);
  const [first, second] = listOf(fields.friends, textOf);
  const cells = oneOf(fields.cells, ['fair', 'usual'] as const);
  const start = newGame(fieldsOf(fields.start));
  const moves = fields.moves === null ? null : listOf(fields.moves, (move) => move as Move);
  replay(recordOf({ start }, moves ?? []));
  return { opponent, friends: [first, second].map(textOf), cells, start, moves };
});
