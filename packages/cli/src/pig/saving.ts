import { isOver, replay, type Game, type Move } from '@lab/pig';
import { isSeed } from '../options/chance.ts';
import { oneOf, type Saved, type SaveFormat } from '../saves/format.ts';
import type { RuleFlags } from './strategies.ts';

export interface Settings extends RuleFlags {
  readonly first: 'player' | 'computer';
  /** A file's name is kept only to remind the user: a save never makes code run. */
  readonly opponent: string;
  readonly seed: number;
  /** All the dice of the game, if they take the place of chance. */
  readonly dice: readonly number[] | null;
}

export type PigSave = Saved<Settings, Move>;

/** The start, and the position after each move. Against the computer, the human has seat 0. */
export function positionsOf({
  settings: { goal, variant, winBy, first },
  players,
  moves,
}: PigSave): Game[] {
  const start = {
    goal,
    variant,
    winBy,
    scores: players?.map(() => 0),
    current: first === 'player' ? 0 : 1,
  };
  return replay({ game: 'pig', start, moves });
}

export function gameOf(saved: PigSave): Game {
  return positionsOf(saved)[saved.moves.length];
}

export const FORMAT: SaveFormat<Settings, Move> = {
  game: 'pig',
  settings: {
    goal: Number.isInteger,
    variant: oneOf('two-dice', 'one-die'),
    winBy: oneOf(undefined, 'reaching', 'holding'),
    first: oneOf('player', 'computer'),
    opponent: (value) => typeof value === 'string',
    seed: isSeed,
    dice: (value) =>
      value === null || (Array.isArray(value) && value.every(oneOf(1, 2, 3, 4, 5, 6))),
  },
  replay: gameOf,
  isOver: (saved) => isOver(gameOf(saved)),
  overridable: ['opponent', 'dice', 'players'],
};
