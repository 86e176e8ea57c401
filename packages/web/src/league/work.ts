// What the league asks of the worker. However long the sheets are, only a page's worth comes back.
import { BowlingError } from '@lab/bowling';
import { rulesInWords, weeklySheet } from '@lab/bowling/league';
import type {
  League,
  Member,
  Rules,
  Season,
  Side,
  Standing,
  WeeklySheet,
} from '@lab/bowling/league';
import { bowlersOf, nameKey, type Bowler } from '@lab/bowling/sheets';
import { csvOf } from '@lab/tabular/csv';
import { accountOf, besideRows, type Account, type Problem } from './account.ts';
import { contentsOf, type Contents, type Source } from './read.ts';

export interface Query {
  readonly rules: Rules;
  /** The last by default. */
  readonly week: string | undefined;
}

/** The first rows of a list, and how many it has. */
export interface Excerpt<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

export interface Weekly {
  readonly week: string;
  readonly weeks: readonly string[];
  readonly rules: string;
  readonly isPaired: boolean;
  readonly teams: Excerpt<Standing & { readonly isProvisional: boolean }>;
  readonly sides: Excerpt<Side>;
  readonly highs: Season['highs'];
  readonly members: Excerpt<Member>;
}

export interface Report {
  readonly account: Account;
  readonly problems: Excerpt<Problem>;
  readonly notices: readonly string[];
  /** Why the rules make no sense. */
  readonly refusal?: string;
  readonly weekly?: Weekly;
  readonly bowlers?: Excerpt<Bowler>;
}

/** Enough for a full house of 60 lanes, and few enough to draw at once. The CSV has every row. */
const MOST = { teams: 60, members: 300, bowlers: 200, weeks: 200, games: 200, notices: 20 };

function excerptOf<Row>(rows: readonly Row[], most: number): Excerpt<Row> {
  return { rows: rows.slice(0, most), total: rows.length };
}

function sheetOf(league: League, { rules, week }: Query): WeeklySheet {
  return weeklySheet(
    league,
    rules,
    league.weeks.find((each) => each === week),
  );
}

function weeklyOf(league: League, sheet: WeeklySheet): Weekly | undefined {
  const last = sheet.weeks.at(-1);
  const doubtful = new Set(
    sheet.weeks.flatMap(({ sides }) =>
      sides.flatMap((side) => (side.provisional ? side.team : [])),
    ),
  );
  const places = new Map(sheet.teams.map(({ name }, place) => [name, place]));
  const placeOf = ({ team }: Member): number => places.get(team) ?? 0;
  return (
    last && {
      week: last.week,
      weeks: league.weeks.slice(-MOST.weeks),
      rules: rulesInWords(sheet),
      isPaired: league.isPaired,
      teams: excerptOf(
        sheet.teams.map((team) => ({ ...team, isProvisional: doubtful.has(team.name) })),
        MOST.teams,
      ),
      sides: excerptOf(last.sides, MOST.teams),
      highs: sheet.highs,
      members: excerptOf(
        sheet.bowlers.toSorted((a, b) => placeOf(a) - placeOf(b)),
        MOST.members,
      ),
    }
  );
}

export async function reportOn(source: Source, query: Query): Promise<Report> {
  const contents = await contentsOf(source);
  const { league, readings, tabs } = contents;
  const account = accountOf(contents);
  const report = ({ problems, notices }: Pick<League, 'problems' | 'notices'>): Report => {
    const all = [...contents.problems, ...problems];
    return {
      account,
      problems: { rows: besideRows(all, tabs), total: all.length },
      notices: [...account.notices, ...notices.slice(0, MOST.notices)],
    };
  };
  if (!league)
    return {
      ...report({ problems: [], notices: [] }),
      bowlers: excerptOf(bowlersOf(readings), MOST.bowlers),
    };
  try {
    const sheet = sheetOf(league, query);
    return { ...report(sheet), weekly: weeklyOf(league, sheet) };
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    return { ...report(league), refusal: error.message };
  }
}

function gamesIn({ league, readings }: Contents, name: string, week: string | undefined): number[] {
  const isTheirs = (other: string | null): boolean => nameKey(other ?? '') === nameKey(name);
  if (!league)
    return readings.flatMap((one) => (one.kind === 'game' && isTheirs(one.name) ? one.total : []));
  const weeks = new Set(league.weeks.slice(0, league.weeks.indexOf(week ?? '') + 1 || undefined));
  return league.series
    .filter((series) => weeks.has(series.week) && isTheirs(series.bowler))
    .flatMap(({ games }) => games.filter((game) => typeof game === 'number'));
}

/** A bowler's latest games, each with their average up to it. */
export async function formOf(
  source: Source,
  name: string,
  week: string | undefined,
): Promise<{ pins: number; average: number }[]> {
  let pinfall = 0;
  return gamesIn(await contentsOf(source), name, week)
    .map((pins, at) => ({ pins, average: (pinfall += pins) / (at + 1) }))
    .slice(-MOST.games);
}

function csvBy<Row>(rows: readonly Row[], keys: readonly (keyof Row)[]): string {
  return csvOf([keys, ...rows.map((row) => keys.map((key) => row[key]))]);
}

export async function csvFor(
  source: Source,
  query: Query,
  table: 'standings' | 'bowlers',
): Promise<string> {
  const { league, readings } = await contentsOf(source);
  const figures = ['games', 'pinfall', 'average', 'high', 'highSeries'] as const;
  if (!league) {
    const rows = bowlersOf(readings).map((bowler) => ({ ...bowler, ...bowler.stats }));
    return csvBy(rows, ['rank', 'name', ...figures]);
  }
  const { teams, bowlers } = sheetOf(league, query);
  return table === 'standings'
    ? csvBy(teams, ['rank', 'name', 'won', 'lost', 'pinfall', 'total'])
    : csvBy(bowlers, ['name', 'team', ...figures, 'handicap']);
}
