import { BowlingError, type Scoring } from '@lab/bowling';
import { readLeague, weeklySheet } from '@lab/bowling/league';
import type { League, LeagueOptions, Rules, WeeklySheet } from '@lab/bowling/league';
import { csvRow } from '../../terminal/csv.ts';
import { Failure, Status } from '../../terminal/failure.ts';
import type { Progress, Terminal } from '../../terminal/terminal.ts';
import { printable, quote, toJson } from '../../terminal/text.ts';
import { Account, whereOf, withFlags } from '../sheets/account.ts';
import { sourcesOf, type ReadingFlags } from '../sheets/sources.ts';
import { printWeeklySheet } from './view.ts';

export interface LeagueFlags extends ReadingFlags, Omit<Rules, `${string}Points`> {
  readonly scoring: Scoring;
  readonly points?: Pick<Rules, 'gamePoints' | 'seriesPoints' | 'bowlerPoints'>;
  readonly columns?: LeagueOptions['columns'];
  readonly week?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

async function leagueIn(terminal: Terminal, paths: string[], flags: LeagueFlags): Promise<League> {
  const { scoring, nameColumn, gameColumns, columns } = flags;
  let show: Progress | undefined;
  const sources = await sourcesOf(paths, terminal, flags, (done) => show?.(done));
  const league = terminal.work('Reading', (progress) => {
    show = progress;
    return readLeague(
      sources.flatMap(({ sheets }) => sheets),
      { scoring, nameColumn, gameColumns, columns },
    );
  });
  const refusals = sources.flatMap(({ file, refusal }) =>
    refusal ? [{ file, line: null, code: refusal.code, message: refusal.message }] : [],
  );
  return { ...league, problems: [...refusals, ...league.problems] };
}

/** Says how each file was read. Files whose league columns are the same share a line. */
function tellReading(terminal: Terminal, { accounts }: League): void {
  const told = new Set<string>();
  for (const file of new Set(accounts.map((account) => account.file))) {
    const tabs = accounts.filter((tab) => tab.file === file);
    const account = new Account(terminal);
    for (const tab of tabs) for (const reading of tab.readings) account.add(tab, reading);
    account.close(file);
    for (const { columns } of tabs) {
      const uses = Object.entries(columns)
        .map(([kind, heading]) => `${kind} from ${quote(heading)}`)
        .join(', ');
      if (uses !== '' && !told.has(uses)) terminal.warn(`${printable(file)}: ${uses}.`);
      told.add(uses);
    }
  }
}

function sheetOf(league: League, flags: LeagueFlags): WeeklySheet {
  const { handicap, maxHandicap, establish, absentee, vacancy, lineup, points } = flags;
  const rules = { handicap, maxHandicap, establish, absentee, vacancy, lineup, ...points };
  try {
    // Where nothing could be read, that is the news, and not the week.
    const sheet = weeklySheet(league, rules, league.weeks.length > 0 ? flags.week : undefined);
    const problems = sheet.problems.map((problem) => ({
      ...problem,
      message: withFlags(problem.message),
    }));
    return { ...sheet, problems, notices: sheet.notices.map(withFlags) };
  } catch (error) {
    throw error instanceof BowlingError ? new Failure(error.message, Status.usage) : error;
  }
}

export async function runLeague(
  terminal: Terminal,
  paths: string[],
  flags: LeagueFlags,
): Promise<void> {
  const league = await leagueIn(terminal, paths, flags);
  const sheet = sheetOf(league, flags);
  tellReading(terminal, league);
  for (const notice of sheet.notices) terminal.warn(printable(notice));
  for (const problem of sheet.problems)
    terminal.warn(printable(`${whereOf(problem, problem.line)}: ${problem.message}`));
  if (flags.json) {
    terminal.print(`${toJson(sheet)}\n`);
  } else if (flags.csv) {
    const keys = ['rank', 'name', 'won', 'lost', 'pinfall', 'total'] as const;
    for (const row of [keys, ...sheet.teams.map((team) => keys.map((key) => team[key]))])
      terminal.print(csvRow(row));
  } else if (sheet.teams.length > 0) {
    await printWeeklySheet(terminal, sheet);
  }
  if (sheet.problems.length > 0) throw new Failure('');
}
