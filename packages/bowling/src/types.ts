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
}

/** A game's own fields. By default the scoring is traditional and no ball has been thrown. */
export type GameOptions = { readonly [Key in keyof Game]?: Game[Key] | undefined };

/** Picks the scoring system, which is traditional by default. */
export type ScoringOptions = Pick<GameOptions, 'scoring'>;

/** One ball: the pins it knocked down, a foul, or pins with a note that they left a split. */
export type Move =
  number | 'foul' | { readonly pins: number; readonly split?: boolean | undefined };
