import { newGame, play, type Game, type Move, type Side } from '@lab/entrap';
import { fieldsOf, listOf, oneOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';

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

export interface Kept extends Settings {
  /** `null` between games. */
  readonly moves: readonly Move[] | null;
}

export function namesOf({ opponent, friends }: Settings): Readonly<Record<Side, string>> {
  const [player, computer] = opponent === 'friend' ? friends : ['You', 'Computer'];
  return { player, computer };
}

/** The game before each move, and last of all the game as it stands. */
export function positionsOf(start: Game, moves: readonly Move[]): Game[] {
  const games = [start];
  moves.forEach((move, index) => games.push(play(games[index], move)));
  return games;
}

const FIRST: Kept = {
  opponent: 'easy',
  friends: ['', ''],
  cells: 'fair',
  start: newGame(),
  moves: null,
};

export const store = new Store('entrap', FIRST, (data): Kept => {
  const fields = fieldsOf(data);
  const opponent = oneOf(fields.opponent, Object.keys(OPPONENTS) as Opponent[]);
  const [first, second] = listOf(fields.friends, textOf);
  const cells = oneOf(fields.cells, ['fair', 'usual'] as const);
  const start = newGame(fieldsOf(fields.start));
  const moves = fields.moves === null ? null : listOf(fields.moves, (move) => move as Move);
  positionsOf(start, moves ?? []);
  return { opponent, friends: [first, second].map(textOf), cells, start, moves };
});
