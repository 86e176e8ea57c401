// What the league asks of the worker. However long the sheets are, only a page's worth comes back.
import { BowlingError } from '@lab/bowling';
import { gamesOf, weeklyReport } from '@lab/bowling/league';
import type { League, LeagueProblem, MatchLine, Member } from '@lab/bowling/league';
import type { Pairings, WeeklyReport, WeeklySheet } from '@lab/bowling/league';
import { bowlersOf, nameKey, type Bowler } from '@lab/bowling/sheets';
import { accountOf, besideRows, type Account, type Problem } from './account.ts';
import { contentsOf, sheetOf, type Contents, type Query, type Upload } from './read.ts';

export { csvFor, positionRoundFile, scheduleFile, settingsFile } from './files.ts';

/** What the forms offer to pick. */
export interface Names {
  readonly weeks: readonly string[];
  readonly teams: readonly string[];
  readonly bowlers: readonly string[];
}

/** The first rows of a list, and how many it has. */
export interface Excerpt<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

export interface Weekly extends Omit<
  WeeklyReport,
  'teams' | 'sides' | 'rosters' | 'next' | 'notes'
> {
  readonly notes: Excerpt<string>;
  readonly next?: { readonly week: string; readonly matches: Excerpt<Pairings['matches'][number]> };
  readonly weeks: readonly string[];
  readonly teams: Excerpt<WeeklyReport['teams'][number]>;
  readonly sides: Excerpt<MatchLine>;
  readonly members: Excerpt<Member>;
}

export interface Person extends Pick<Member, 'name' | 'team'> {
  /** With the team, where two have one name. */
  readonly label: string;
}

export interface Report {
  readonly account: Account;
  readonly names: Names;
  /** The seasons or divisions, of which one must be picked. */
  readonly choices: LeagueProblem['choices'];
  readonly problems: Excerpt<Problem>;
  readonly notices: readonly string[];
  readonly needsEncoding: boolean;
  /** Why the rules make no sense. */
  readonly refusal?: string;
  /** Whether the numbers have no headings, and nobody has said that they are scores. */
  readonly isUnconfirmed?: boolean;
  readonly people?: readonly Person[];
  readonly weekly?: Weekly;
  readonly bowlers?: Excerpt<Bowler>;
}

/** Enough for a full house of 60 lanes, and few enough to draw at once. The CSV has every row. */
const MOST = {
  teams: 60,
  members: 300,
  bowlers: 200,
  weeks: 200,
  games: 200,
  notices: 20,
  names: 400,
  notes: 200,
};

const NOTHING = { problems: [], notices: [] };
const NO_SCORES = 'No week has a score yet. Fill in the sheet, and drop it again.';
const NO_TEAMS =
  'No team column was found, so these are the bowlers’ averages, with no standings. If the sheet has one, pick it as “Team” under “How it was read”.';

function excerptOf<Row>(rows: readonly Row[], most: number): Excerpt<Row> {
  return { rows: rows.slice(0, most), total: rows.length };
}

function weeklyOf(league: League, sheet: WeeklySheet): Weekly | undefined {
  const report = weeklyReport(sheet);
  if (!report) return undefined;
  const { teams, sides, rosters, next, notes, ...rest } = report;
  const bowled = new Set(
    league.series.flatMap(({ week, games }) =>
      games.some((game) => typeof game === 'number') ? week : [],
    ),
  );
  const members = rosters.flatMap(({ bowlers }) => bowlers);
  return {
    ...rest,
    weeks: league.weeks.filter((week) => bowled.has(week)).slice(-MOST.weeks),
    ...(next && { next: { week: next.week, matches: excerptOf(next.matches, MOST.teams) } }),
    notes: excerptOf(notes, MOST.notes),
    teams: excerptOf(teams, MOST.teams),
    sides: excerptOf(sides, MOST.teams),
    members: excerptOf(members, MOST.members),
  };
}

function namesIn(league: League | null): Names {
  const all = (key: 'team' | 'bowler'): string[] =>
    [...new Set(league?.series.map((series) => series[key]))].slice(0, MOST.names).sort();
  return {
    weeks: league?.weeks.slice(-MOST.weeks) ?? [],
    teams: all('team'),
    bowlers: all('bowler'),
  };
}

function peopleIn({ bowlers }: WeeklySheet, shown: readonly Member[] = []): Person[] {
  const names = new Set<string>();
  const shared = new Set<string>();
  for (const { name } of bowlers) (names.has(name) ? shared : names).add(name);
  return shown.map(({ name, team }) => ({
    name,
    team,
    label: shared.has(name) ? `${name} (${team})` : name,
  }));
}

/** Phone numbers, ages and dues look just like totals. */
function areBareNumbers({ accounts }: Contents): boolean {
  return accounts.some(({ readings }) =>
    readings.some(
      (one) => one.kind === 'table' && one.layout === 'totals' && one.games.length === 0,
    ),
  );
}

export async function reportOn(source: Upload, query: Query): Promise<Report> {
  const contents = await contentsOf(source, query);
  const { league, readings, tabs } = contents;
  const account = accountOf(contents);
  const report = ({ problems, notices }: Pick<League, 'problems' | 'notices'>): Report => {
    const all = [...contents.problems, ...problems];
    return {
      account,
      names: namesIn(league),
      choices: all
        .find(({ choices }) => choices)
        ?.choices?.map((one) => ({ ...one, values: one.values.slice(0, MOST.names) })),
      problems: { rows: besideRows(all, tabs), total: all.length },
      needsEncoding: contents.fileNotices.length > 0,
      notices: [...contents.fileNotices, ...account.notices, ...notices.slice(0, MOST.notices)],
    };
  };
  if (!query.areScores && !query.settings.gameColumns && areBareNumbers(contents))
    return { ...report(NOTHING), notices: [], isUnconfirmed: true };
  if (!league) {
    const bowlers = excerptOf(bowlersOf(readings), MOST.bowlers);
    const people = bowlers.rows.map(({ name }) => ({
      name: name ?? '',
      team: '',
      label: name ?? '(no name)',
    }));
    const notices = people.length > 0 && !query.show ? [NO_TEAMS] : [];
    return { ...report({ problems: [], notices }), bowlers, people };
  }
  try {
    const sheet = sheetOf(league, query);
    const weekly = weeklyOf(league, sheet);
    if (!weekly && league.weeks.length > 0) return report({ ...sheet, notices: [NO_SCORES] });
    return { ...report(sheet), weekly, people: peopleIn(sheet, weekly?.members.rows) };
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    return { ...report(league), refusal: error.message };
  }
}

function gamesIn({ league, readings }: Contents, query: Query, person: Person): number[] {
  if (league) return gamesOf(league, sheetOf(league, query), person);
  const key = nameKey(person.name);
  return readings.flatMap((one) =>
    one.kind === 'game' && nameKey(one.name ?? '') === key ? one.total : [],
  );
}

/** A bowler's latest games, each with their average up to it. */
export async function seasonOf(
  source: Upload,
  query: Query,
  person: Person,
): Promise<{ pins: number; average: number }[]> {
  let pinfall = 0;
  return gamesIn(await contentsOf(source, query), query, person)
    .map((pins, at) => ({ pins, average: (pinfall += pins) / (at + 1) }))
    .slice(-MOST.games);
}
