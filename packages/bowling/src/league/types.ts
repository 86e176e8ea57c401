/** A game's pins; `null` if it was not bowled; or a blind score, which counts for the team alone. */
export type Score = number | null | { readonly blind: number };

/** One bowler in one match. */
export interface Series {
  readonly week: string;
  readonly team: string;
  /** `null` for a bye. */
  readonly opponent: string | null;
  readonly bowler: string;
  readonly games: readonly Score[];
  /** The average brought into the season. */
  readonly entering?: number | undefined;
  /** The sheet's own handicap, which is used when the rules have none. */
  readonly handicap?: number | undefined;
}

/** A league's rules. The defaults are the usual ones of USBC leagues. */
export interface Rules {
  /** Each bowler gets `percent` of the gap from their average to `basis`. By default, the series' own. */
  readonly handicap?: { readonly percent: number; readonly basis: number } | undefined;
  readonly maxHandicap?: number | undefined;
  /** For the higher total in each game. 1 by default. */
  readonly gamePoints?: number | undefined;
  /** For the higher total in the series. 1 by default. */
  readonly seriesPoints?: number | undefined;
  /** In each game, for the higher of the two bowlers in the same place. 0 by default. */
  readonly bowlerPoints?: number | undefined;
  /** The games after which a bowler's own average replaces the entering one. 9 by default. */
  readonly establish?: number | undefined;
  /** An absent bowler scores their average less this. 10 by default. */
  readonly absentee?: number | undefined;
  /** The score and the average of an empty place. 120 by default. */
  readonly vacancy?: number | undefined;
  /** The places in a team. By default, the commonest number of scores that a team has in a game. */
  readonly lineup?: number | undefined;
}

/** The rules with their defaults filled in. */
export type FullRules = Pick<Rules, 'handicap' | 'maxHandicap'> &
  Readonly<Record<Exclude<keyof Rules, 'handicap' | 'maxHandicap'>, number>>;

/** A team's place in the table. */
export interface Standing {
  /** By points, then by `total`. Ties share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly won: number;
  /** The points on offer, less those won. */
  readonly lost: number;
  readonly pinfall: number;
  /** The pinfall with handicap. */
  readonly total: number;
}

/** A bowler's season. Blind, absentee and vacancy scores are no part of it. */
export interface Member {
  readonly name: string;
  /** The one for which they bowled most. */
  readonly team: string;
  readonly games: number;
  readonly pinfall: number;
  readonly average: number | null;
  /** Next week's. */
  readonly handicap: number;
  readonly high: number | null;
  readonly highSeries: number | null;
}

/** One team in one match. */
export interface Side {
  readonly team: string;
  readonly opponent: string | null;
  readonly points: number;
  /** The team's total with handicap in each game that was played. */
  readonly games: readonly number[];
  /** Everyone listed, with the average and the handicap that they had that night. */
  readonly bowlers: readonly {
    readonly name: string;
    readonly average: number | null;
    readonly handicap: number;
  }[];
  /** Present where a problem may change the result. */
  readonly provisional?: true;
}

/** The matches of one week. */
export interface Week {
  readonly week: string;
  readonly sides: readonly Side[];
}

/** One of the season's best scores. */
export interface High {
  readonly name: string;
  readonly week: string;
  readonly pins: number;
}

/** The best three of each kind, with each name at most once. */
export type Highs = Readonly<
  Record<'game' | 'series' | 'handicapGame' | 'handicapSeries', readonly High[]>
>;

/** Something wrong with a match, which is scored all the same. */
export interface MatchProblem {
  readonly week: string;
  readonly team: string;
  readonly opponent: string | null;
  readonly code: 'too-many-scores' | 'unmatched-opponent';
  readonly message: string;
}

/** Where a league stands, and how it got there. */
export interface Season {
  /** Best first. */
  readonly teams: readonly Standing[];
  /** In the order in which they first appear. */
  readonly bowlers: readonly Member[];
  readonly weeks: readonly Week[];
  readonly highs: { readonly teams: Highs; readonly bowlers: Highs };
  readonly rules: FullRules;
  readonly problems: readonly MatchProblem[];
  /** Doubts that a person should hear of. */
  readonly notices: readonly string[];
}
