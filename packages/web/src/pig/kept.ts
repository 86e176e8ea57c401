import { newGame, replay, type Game, type GameOptions, type GameRecord, type Move } from '@lab/pig';
import { fieldsOf, listOf, oneOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';
import type { Kept } from '../storage/game-route.tsx';

export const OPPONENTS = {
  hold20: 'Computer: holds at 20',
  optimal: 'Computer: optimal',
  friends: 'Friends',
} as const;

export type Opponent = keyof typeof OPPONENTS;
export type Rules = Pick<Game, 'variant' | 'goal'>;

export interface Settings extends Rules, Pick<Game, 'winBy'> {
  readonly opponent: Opponent;
  /** The seats, when the opponents are friends. */
  readonly friends: readonly string[];
}

export function namesOf({ opponent, friends }: Settings): readonly string[] {
  return opponent === 'friends' ? friends : ['You', 'Computer'];
}

export function recordOf(settings: Settings, moves: readonly Move[]): GameRecord {
  const { variant, goal, winBy } = settings;
  const start = { variant, goal, winBy, scores: namesOf(settings).map(() => 0) };
  return { game: 'pig', start, moves };
}

const FIRST: Kept<Settings, Move> = {
  variant: 'two-dice',
  goal: 100,
  opponent: 'hold20',
  friends: ['', ''],
  moves: null,
};

export const store = new Store('pig', FIRST, (data) => {
  const fields = fieldsOf(data);
  const given = { variant: fields.variant, goal: fields.goal, winBy: fields.winBy };
  const { variant, goal, winBy } = newGame(given as GameOptions);
  const opponent = oneOf(fields.opponent, Object.keys(OPPONENTS) as Opponent[]);
  const friends = listOf(fields.friends, textOf);
  const settings = { variant, goal, ...(winBy && { winBy }), opponent, friends };
  const moves = fields.moves === null ? null : listOf(fields.moves, (move) => move as Move);
  replay(recordOf(settings, moves ?? []));
  return { ...settings, moves };
});
