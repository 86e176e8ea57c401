import { isOver, newGame, play, type Game, type Move } from '@lab/pig';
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

/** Against the computer, the human has seat 0. */
export function startOf({ settings: { goal, variant, first }, players }: PigSave): Game {
  return newGame({
    goal,
    variant,
    scores: players?.map(() => 0),
    current: first === 'player' ? 0 : 1,
  });
}

export function gameOf(saved: PigSave): Game {
  return saved.moves.reduce(play, startOf(saved));
}

export const FORMAT: SaveFormat<Settings, Move> = {
  game: 'pig',
  settings: {
    goal: Number.isInteger,
    variant: oneOf('two-dice', 'one-die'),
    first: oneOf('player', 'computer'),
    opponent: (value) => typeof value === 'string',
    seed: isSeed,
    dice: (value) =>
      value === null || (Array.isArray(value) && value.every(oneOf(1, 2, 3, 4, 5, 6))),
  },
  replay: gameOf,
  isOver: (saved) => isOver(gameOf(saved)),
  renewable: ['opponent', 'dice', 'players'],
};
