/** With `two-dice`, two 1s also wipe out the score. `one-die` is classic Pig. */
export type Variant = 'two-dice' | 'one-die';

/** Whether `reaching` the goal wins at once, or the points must be banked by `holding`. */
export type WinBy = 'reaching' | 'holding';

/** A game at any point. Plain data: save it as JSON and restore it with `newGame`. */
export interface Game {
  readonly variant: Variant;
  /** The score that wins, from 1 to 1000. */
  readonly goal: number;
  /** Left out of a game that is won by reaching the goal. */
  readonly winBy?: 'holding';
  /** The banked points of each of the 2 to 10 players. */
  readonly scores: readonly number[];
  /** The index of the player to move; in a finished game, of the winner. */
  readonly current: number;
  /** The points rolled this turn and not yet banked. */
  readonly turnTotal: number;
}

/** The fields that stay the same throughout a game. */
export type Terms = Pick<Game, 'variant' | 'goal' | 'winBy'>;

/** A game's own fields. By default two players start at 0, with two dice, and reaching 100 wins. */
export type GameOptions = {
  readonly [Key in keyof Game]?: (Key extends 'winBy' ? WinBy : Game[Key]) | undefined;
};

/** One number from 1 to 6 for each die. */
export type Roll = readonly number[];

/** Holding, or the dice as they fell: the rules never roll for you. */
export type Move = 'hold' | Roll;

/** Decides for the player to move, who has points at stake and is shown as player 0. */
export type Strategy = (game: Game) => 'roll' | 'hold';
