import type { LeagueColumn, Notice, ProblemCode, Reading } from '../sheets/types.ts';
import type { Score, SheetOptions } from '../sheets/types.ts';

/** One bowler in one match. */
export interface Series {
  readonly week: string;
  readonly team: string;
  /** `null` for a bye. */
  readonly opponent: string | null;
  /** Empty for a team that is scheduled, and has named nobody. */
  readonly bowler: string;
  readonly games: readonly Score[];
  /** The average brought into the season. */
  readonly entering?: number | undefined;
  /** The sheet's own handicap, which is used when the rules have none. */
  readonly handicap?: number | undefined;
  /** What is left of a handicap for the whole series. The first games bowled get one pin more each. */
  readonly oddPins?: number | undefined;
  /** Marks the whole match as still to be bowled, so that it gives neither team points or pins. */
  readonly postponed?: boolean | undefined;
}

/** Points that a ruling gives to a team, or takes from it if they are negative. */
export interface Adjustment {
  readonly week: string | number;
  readonly team: string;
  readonly points: number;
  readonly reason: string;
}

/** A match that is still to be bowled. */
export type Postponement = Pick<Series, 'week' | 'team' | 'opponent'>;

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
  /** The fewest who must bowl a game, or their team forfeits it. By default, half the lineup, rounded up. */
  readonly legal?: number | undefined;
  /** Rulings, which change the points that a team has won. */
  readonly adjustments?: readonly Adjustment[] | undefined;
  /** The week from which points and teams' pins count. Averages go on from the weeks before. */
  readonly fromWeek?: string | number | undefined;
  /** Other spellings of bowlers' names, each with the right one: `{ 'Jon Smith': 'John Smith' }`. */
  readonly aliases?: Readonly<Record<string, string>> | undefined;
}

type OptionalRule = 'handicap' | 'maxHandicap' | 'adjustments' | 'fromWeek' | 'aliases';

/** The rules with their defaults filled in. */
export type FullRules = Pick<Rules, OptionalRule> &
  Readonly<Record<Exclude<keyof Rules, OptionalRule>, number>>;

/** A team's place in the table. */
export interface Standing {
  /** By points, then by `total`. Ties share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly won: number;
  /** The points on offer, less those won on the lanes. A ruling changes only `won`. */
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

/**
 * What is in doubt about a league. More may be added.
 * - `unpaired`: no column says who played whom.
 * - `odd-week`: one week is written unlike the others.
 * - `not-yet-bowled`: a file has no score yet, or a ruling or `fromWeek` names a week that has none.
 * - `lonely-week`: only one team bowled in a week.
 * - `double-bye`: several teams had a bye on one night.
 * - `similar-teams`: a team's name may be a misspelling of another's.
 * - `similar-bowlers`: a bowler's name may be a misspelling of a team-mate's.
 * - `own-averages`: the averages are each row's own mean, and were not used.
 * - `missing-handicap`: a bowler who had a handicap has none.
 * - `shared-name`: one name bowled for two teams in a week, and is two people.
 */
export type LeagueNoticeCode =
  | ('unpaired' | 'odd-week' | 'not-yet-bowled' | 'similar-bowlers' | 'lonely-week')
  | ('double-bye' | 'similar-teams' | 'own-averages' | 'missing-handicap' | 'shared-name');

/** A doubt about a league, with its code. */
export type LeagueNotice = Notice<LeagueNoticeCode>;

/** Where a league stands, and how it got there. */
export interface Season {
  /** Best first. */
  readonly teams: readonly Standing[];
  /** In the order in which they first appear. */
  readonly bowlers: readonly Member[];
  /** Those in which someone has bowled. */
  readonly weeks: readonly Week[];
  /** The rulings that count in `teams`, with the week and the team as the series spell them. */
  readonly adjustments: readonly (Adjustment & { readonly week: string })[];
  readonly postponed: readonly Postponement[];
  /** The week from which `teams` counts, once `rules.fromWeek` has come. */
  readonly countedFrom: string | null;
  readonly highs: { readonly teams: Highs; readonly bowlers: Highs };
  readonly rules: FullRules;
  readonly problems: readonly MatchProblem[];
  /** What a person should hear of. */
  readonly doubts: readonly LeagueNotice[];
  /** The messages of `doubts`. */
  readonly notices: readonly string[];
}

/** What a caller knows better than the sheet. A column is its heading, or its number from 1. */
export interface LeagueOptions extends SheetOptions {
  /** `null` says that there is no such column, whatever a heading suggests. `blind` does not take it. */
  readonly columns?:
    Readonly<Partial<Record<LeagueColumn, string | number | null | undefined>>> | undefined;
}

export interface Place {
  readonly file: string;
  readonly sheet?: string | undefined;
  /** `null` when the whole sheet is at fault. */
  readonly line: number | null;
}

/** Something wrong in a sheet. It has a `week` and a `team` where it bears on one match. */
export interface LeagueProblem extends Place {
  readonly code: ProblemCode | MatchProblem['code'] | 'too-many-teams' | 'ambiguous-weeks';
  readonly message: string;
  readonly week?: string;
  readonly team?: string;
  readonly opponent?: string | null;
  /** All who share a match, where they are too many. */
  readonly teams?: readonly string[];
  /** With `several-seasons`, what `where` can pick from. */
  readonly choices?: readonly { readonly heading: string; readonly values: readonly string[] }[];
}

/** Who meets whom in one week. */
export interface Pairings {
  readonly week: string;
  readonly matches: readonly {
    readonly team: string;
    /** `null` for a bye. */
    readonly opponent: string | null;
    /** Such as `3-4`, where the sheet has lanes. */
    readonly lanes: string | null;
  }[];
}

/** What some sheets hold of a league. */
export interface League {
  /** Week by week. */
  readonly series: readonly Series[];
  /** Where each of `series` begins. */
  readonly places: readonly Place[];
  /** In order, with those that are not yet bowled. If the order is in doubt, there are none, and no series. */
  readonly weeks: readonly string[];
  /** For each week in which the sheets say who meets whom, even if they name no bowler yet. */
  readonly pairings: readonly Pairings[];
  /** Whether the sheets say who played whom. If not, there are no points. */
  readonly isPaired: boolean;
  /** How each sheet was read: its tables and skipped rows, and the headings used for the league. */
  readonly accounts: readonly {
    readonly file: string;
    readonly sheet?: string | undefined;
    readonly readings: readonly Extract<Reading, { kind: 'table' | 'skipped' }>[];
    readonly columns: Readonly<Partial<Record<LeagueColumn, string>>>;
    /** Every heading, in order, of the first table that has one of `columns`. */
    readonly header: readonly string[];
  }[];
  readonly problems: readonly LeagueProblem[];
  readonly doubts: readonly LeagueNotice[];
  /** The messages of `doubts`. */
  readonly notices: readonly string[];
}

/** A season as it stood after some week, with each problem at its file and line. */
export interface WeeklySheet extends Omit<Season, 'problems'> {
  readonly problems: readonly LeagueProblem[];
  /** The week after, where the sheets say who meets whom in it. */
  readonly next?: Pairings;
}
