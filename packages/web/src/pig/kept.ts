import { newGame, play, type Game, type GameOptions, type Move } from '@lab/pig';
import { fieldsOf, listOf, oneOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';

export const OPPONENTS = {
  hold20: 'Computer: holds at 20',
  optimal: 'Computer: optimal',
  friends: 'Friends',
} as const;

export type Opponent = keyof typeof OPPONENTS;
export type Rules = Pick<Game, 'variant' | 'goal'>;

export interface Settings extends Rules {
  readonly opponent: Opponent;
  /** The seats, when the opponents are friends. */
  readonly friends: readonly string[];
}

export interface Kept extends Settings {
  /** `null` between games. */
  readonly moves: readonly Move[] | null;
}

export function namesOf({ opponent, friends }: Settings): readonly string[] {
  return opponent === 'friends' ? friends : ['You', 'Computer'];
}

/** The game before each move, and last of all the game as it stands. */
export function positionsOf(settings: Settings, moves: readonly Move[]): Game[] {
  const { variant, goal } = settings;
  const games = [newGame({ variant, goal, scores: namesOf(settings).map(() => 0) })];
  moves.forEach((move, index) => games.push(play(games[index], move)));
  return games;
}

const FIRST: Kept = {
  variant: 'two-dice',
  goal: 100,
  opponent: 'hold20',
  friends: ['', ''],
  moves: null,
};

export const store = new Store('pig', FIRST, (data): Kept => {
  const fields = fieldsOf(data);
  const { variant, goal } = newGame({ variant: fields.variant, goal: fields.goal } as GameOptions);
  const opponent = oneOf(fields.opponent, Object.keys(OPPONENTS) as Opponent[]);
  const settings = { variant, goal, opponent, friends: listOf(fields.friends, textOf) };
  const moves = fields.moves === null ? null : listOf(fields.moves, (move) => move as Move);
  positionsOf(settings, moves ?? []);
  return { ...settings, moves };
});
