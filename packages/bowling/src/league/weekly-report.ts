// What any drawing of a weekly sheet needs to know, whether on a terminal, a page or paper.
import { isRecord } from '@lab/validate';
import { readList, reject } from '../rules/errors.ts';
import { weekName } from './labels.ts';
import type { Highs, Member, Pairings, Season, Side, Standing, WeeklySheet } from './types.ts';
import { rulesInWords } from './weekly-sheet.ts';

/** One team's line among a week's matches. */
export interface MatchLine extends Side {
  /** Two teams that met have the same number. */
  readonly match: number;
  readonly total: number;
  /** A team with a `short lineup` forfeited some of its games. */
  readonly remark: 'provisional' | 'forfeit' | 'short lineup' | 'bye' | null;
}

/** The sheet that a league pins up after a week. */
export interface WeeklyReport {
  /** The league's, if it was given. */
  readonly name?: string;
  readonly week: string;
  /** As `rulesInWords` gives them. */
  readonly rules: string;
  /** Whether any points were on offer. If not, there are no matches, and so no byes. */
  readonly hasPoints: boolean;
  /** Whether a handicap has counted so far, and whether anyone has one next week. */
  readonly hasHandicap: boolean;
  readonly givesHandicaps: boolean;
  /** Whether each bowler is a team alone. */
  readonly isSingles: boolean;
  readonly teams: readonly (Standing & {
    /** Its points won, over those won and lost; `null` if there were none. */
    readonly share: number | null;
    /** Whether any of its matches is provisional. */
    readonly isProvisional: boolean;
  })[];
  /** What else bears on the standings, as sentences: where they count from, rulings, and postponed matches. */
  readonly notes: readonly string[];
  readonly sides: readonly MatchLine[];
  /** How many games get a column: none past eight, where only the totals fit. */
  readonly gamesShown: number;
  readonly highs: Season['highs'];
  /** The kinds of high score that are worth showing. */
  readonly highKinds: readonly (keyof Highs)[];
  /** In the order of the standings. */
  readonly rosters: readonly { readonly team: string; readonly bowlers: readonly Member[] }[];
  /** Next week's matches, where the sheets have them. */
  readonly next?: Pairings;
}

const MOST_GAMES = 8;

function remarkOn({ provisional, games, opponent }: Side, hasPoints: boolean): MatchLine['remark'] {
  if (provisional) return 'provisional';
  if (games.every((pins) => pins === 0)) return 'forfeit';
  if (games.includes(0)) return 'short lineup';
  return hasPoints && opponent === null ? 'bye' : null;
}

function linesOf(sides: readonly Side[], hasPoints: boolean): MatchLine[] {
  let match = 0;
  return sides.map((side, at) => {
    const above = at > 0 ? sides[at - 1] : undefined;
    if (above?.team !== side.opponent || above.opponent !== side.team) match++;
    const total = side.games.reduce((sum, pins) => sum + pins, 0);
    return { ...side, match, total, remark: remarkOn(side, hasPoints) };
  });
}

/** A ruling may take more points than a team has. */
function shareOf({ won, lost }: Standing): number | null {
  if (won > 0) return won / (won + lost);
  return lost > 0 ? 0 : null;
}

function notesOn({ countedFrom, adjustments, postponed }: Omit<Season, 'problems'>): string[] {
  return [
    ...(countedFrom === null
      ? []
      : [`Points and teams' pins count from ${weekName(countedFrom)}.`]),
    ...adjustments.map(({ week, team, points, reason }) => {
      const ruling = `Ruling, ${weekName(week)}: ${team} ${points > 0 ? '+' : ''}${points}`;
      return reason === '' ? `${ruling}.` : `${ruling} (${reason}).`;
    }),
    ...postponed.map(
      ({ week, team, opponent }) =>
        `Postponed, ${weekName(week)}: ${team}${opponent === null ? '' : ` against ${opponent}`}.`,
    ),
  ];
}

/**
 * The last week of what `weeklySheet` or `season` gives, ready to draw, or `undefined` if it has none.
 * @param name - The league's, as in its settings.
 * @throws `invalid-options` for what is no season.
 */
export function weeklyReport(
  season: Omit<WeeklySheet, 'problems'>,
  name?: string,
): WeeklyReport | undefined {
  if (!isRecord(season)) reject('season', season, 'what weeklySheet gives');
  const { teams, bowlers, weeks, highs } = season;
  readList('season.weeks', weeks);
  const last = weeks.at(-1);
  if (!last) return undefined;
  const hasPoints = teams.some(({ won, lost }) => won !== 0 || lost > 0);
  const hasHandicap = teams.some(({ pinfall, total }) => total > pinfall);
  const provisional = new Set(
    weeks.flatMap(({ sides }) => sides.flatMap((side) => (side.provisional ? side.team : []))),
  );
  const mostGames = last.sides.reduce((most, { games }) => Math.max(most, games.length), 0);
  const rosters = new Map(teams.map(({ name }): [string, Member[]] => [name, []]));
  for (const bowler of bowlers) rosters.get(bowler.team)?.push(bowler);
  return {
    ...(name && { name }),
    week: last.week,
    rules: rulesInWords(season),
    hasPoints,
    hasHandicap,
    givesHandicaps: bowlers.some(({ handicap }) => handicap > 0),
    isSingles: bowlers.every(({ name, team }) => name === team),
    teams: teams.map((team) => ({
      ...team,
      share: shareOf(team),
      isProvisional: provisional.has(team.name),
    })),
    notes: notesOn(season),
    sides: linesOf(last.sides, hasPoints),
    gamesShown: mostGames > MOST_GAMES ? 0 : mostGames,
    highs,
    highKinds: hasHandicap
      ? ['game', 'series', 'handicapGame', 'handicapSeries']
      : ['game', 'series'],
    rosters: Array.from(rosters, ([team, members]) => ({ team, bowlers: members })),
    ...(season.next && { next: season.next }),
  };
}
