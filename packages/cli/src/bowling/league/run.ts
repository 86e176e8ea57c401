import { leagueOptionsOf, readLeague, settingsUsed, weeklySheet } from '@lab/bowling/league';
import type { League, Settings, WeeklySheet } from '@lab/bowling/league';
import type { Sheet } from '@lab/bowling/sheets';
import { Failure, printable, quote, toJson, type Progress } from '@lab/support';
import { csvRow } from '../../terminal/csv.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { tellHowRead, tellProblem, withFlags } from '../sheets/messages.ts';
import { openPaths } from '../sheets/sources.ts';
import { printPositionRound } from './fill-in.ts';
import { settingsOf, type LeagueFlags } from './flags.ts';
import { saveSettings } from './settings-file.ts';
import { asUsage } from './usage.ts';
import { printWeeklySheet } from './view.ts';

async function leagueIn(
  terminal: Terminal,
  paths: string[],
  settings: Settings,
): Promise<{ league: League; sheets: Sheet[] }> {
  let show: Progress | undefined;
  const files = await openPaths(paths, terminal, settings, (done) => show?.(done));
  const sheets = files.flatMap((file) => file.sheets);
  const league = terminal.work('Reading', (progress) => {
    show = progress;
    return readLeague(sheets, leagueOptionsOf(settings));
  });
  show = undefined;
  const refusals = files.flatMap(({ problem }) => problem ?? []);
  return { league: { ...league, problems: [...refusals, ...league.problems] }, sheets };
}

/** Says how each file was read. Files whose league columns are the same share a line. */
function tellReading(terminal: Terminal, { accounts }: League): void {
  const told = new Set<string>();
  for (const file of new Set(accounts.map((account) => account.file))) {
    const tabs = accounts.filter((tab) => tab.file === file);
    tellHowRead(terminal, file, tabs);
    for (const { columns } of tabs) {
      const uses = Object.entries(columns)
        .map(([kind, heading]) => `${kind} from ${quote(heading)}`)
        .join(', ');
      if (uses !== '' && !told.has(uses)) terminal.warn(`${printable(file)}: ${uses}.`);
      told.add(uses);
    }
  }
}

function sheetOf(league: League, { rules }: Settings, week: string | undefined): WeeklySheet {
  // Where nothing could be read, that is the news, and not the week.
  const sheet = asUsage(() =>
    weeklySheet(league, rules, league.weeks.length > 0 ? week : undefined),
  );
  const problems = sheet.problems.map((problem) => ({
    ...problem,
    message: withFlags(problem.message),
  }));
  return { ...sheet, problems, notices: sheet.notices.map(withFlags) };
}

export async function runLeague(
  terminal: Terminal,
  paths: string[],
  flags: LeagueFlags,
): Promise<void> {
  const settings = await settingsOf(terminal, flags);
  const { league, sheets } = await leagueIn(terminal, paths, settings);
  const sheet = sheetOf(league, settings, flags.week);
  tellReading(terminal, league);
  for (const notice of sheet.notices) terminal.warn(printable(notice));
  for (const problem of sheet.problems) tellProblem(terminal, problem);
  if (flags.writeSettings !== undefined) {
    // A typo in a row casts no doubt on the columns, but a sheet that was not read does.
    const isUnread =
      sheet.teams.length === 0 ||
      sheet.problems.some(({ code, line }) => line === null || code === 'unknown-layout');
    if (isUnread) throw new Failure('The settings were not written, as a sheet was not read.');
    await saveSettings(terminal, flags.writeSettings, settingsUsed(sheets, settings), paths);
  }
  if (flags.positionRound) {
    if (sheet.teams.length > 0 || sheet.problems.length === 0)
      printPositionRound(terminal, league, sheet, { where: settings.where, json: flags.json });
  } else if (flags.json) {
    terminal.print(`${toJson({ name: settings.name, ...sheet })}\n`);
  } else if (flags.csv) {
    const keys = ['rank', 'name', 'won', 'lost', 'pinfall', 'total'] as const;
    for (const row of [keys, ...sheet.teams.map((team) => keys.map((key) => team[key]))])
      terminal.print(csvRow(row));
  } else {
    await printWeeklySheet(terminal, sheet, settings.name);
  }
  if (sheet.problems.length > 0) throw new Failure('');
}
