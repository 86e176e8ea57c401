// Slips in one rule that spoil the games of every topic, and so would be blamed on `holding`.
import { times } from './probes.ts';

export interface Misreading {
  /** The topic whose rule it breaks. */
  readonly topic: string;
  /** To follow "The program". */
  readonly words: string;
  /** The points of each roll, in games that such a program ends on their last if the human only holds. The first is the human's. */
  readonly games: readonly (readonly number[])[];
}

/** Rounds in which the human rolls 4, and the computer too rolls only once. */
const singleRolls = (rounds: number, points: number): number[] => times(rounds, [4, points]).flat();

export const SHORT_GAME: Misreading = {
  topic: 'goal',
  words: 'ends the game at about 50',
  games: [
    [12, 9, 8, 12, 12, 9, 8, 12],
    [4, 6, 6, 4, 6, 4, 7, 6, 5, 12],
  ],
};

export const EARLY_HOLDS: readonly Misreading[] = [
  {
    topic: 'computer-holds',
    words: "has the computer hold when its score is 20, and not its turn's total",
    games: [
      [4, 9, 8, 12, ...singleRolls(6, 12)],
      [4, 6, 5, 5, 6, ...singleRolls(8, 10)],
    ],
  },
  {
    topic: 'computer-holds',
    words: 'has the computer hold after every roll',
    games: [singleRolls(9, 12), singleRolls(12, 9)],
  },
];
