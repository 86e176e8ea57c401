/**
 * `traditional` adds the following balls to a strike or spare. In `current-frame` (World Bowling)
 * a strike is 30, a spare is 10 plus the frame's first ball, and the tenth has no fill balls.
 */
export type Scoring = 'traditional' | 'current-frame';

/** One bowler's game, at any point. Plain data: save it as JSON and restore it with `newGame`. */
export interface Game {
  readonly scoring: Scoring;
  /** The pins of each ball thrown, with no padding. */
  readonly rolls: readonly number[];
  /** The indexes in `rolls` of the fouls, ascending. */
  readonly fouls: readonly number[];
  /** The indexes in `rolls` of the balls that left a split, ascending. */
  readonly splits: readonly number[];
  /**
   * For each ball, the pins that it left, in ascending order, or `null` if it was only counted.
   * A game in which no ball was given pin by pin has no such key.
   */
  readonly standing?: readonly (readonly number[] | null)[];
}

/** A game's own fields. By default the scoring is traditional and no ball has been thrown. */
export type GameOptions = { readonly [Key in keyof Game]?: Game[Key] | undefined };

/** Picks the scoring system, which is traditional by default. */
export type ScoringOptions = Pick<GameOptions, 'scoring'>;

/**
 * One ball: how many pins it knocked down; a foul; a count with a note that it left a split; or the
 * pins, numbered 1 to 10, that are `standing` after it, from which the count and the split follow.
 */
export type Move =
  | number
  | 'foul'
  | { readonly pins: number; readonly split?: boolean | undefined; readonly standing?: undefined }
  | { readonly standing: readonly number[]; readonly pins?: undefined; readonly split?: undefined };
