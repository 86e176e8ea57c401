import { show } from '@lab/validate';
import { readRecord } from '../rules/errors.ts';
import { leagueReadingsOf } from '../sheets/league-readings.ts';
import { readSettings, readSheetList } from '../sheets/options.ts';
import { PAIRINGS } from '../sheets/plan.ts';
import { NO_GAMES } from '../sheets/recognise/finder.ts';
import { Rows } from '../sheets/rows.ts';
import { Seasons } from '../sheets/seasons.ts';
import { stepsOfSheets } from '../sheets/steps.ts';
import type { LeagueColumn, Reading, Sheet } from '../sheets/types.ts';
import { doubleByes, lonelyWeek, nearNames, notYetBowled } from './doubts.ts';
import { misreadingOf } from './misreading.ts';
import { hasBowled } from './nights.ts';
import { opponentsIn, teamsAlone, teamsIn } from './opponents.ts';
import { pairingsOf } from './pairings.ts';
import { RowsByWeek } from './rows.ts';
import { areOwnMeans, SeriesList } from './series.ts';
import type { League, LeagueNotice, LeagueOptions, LeagueProblem, Pairings } from './types.ts';
import { weekNames } from './week-label.ts';
import { ordered } from './weeks.ts';

const UNPAIRED: LeagueNotice = {
  code: 'unpaired',
  message:
    'No column says who played whom, so the teams rank by their total pins. To name one, use `columns`.',
};
const NO_TEAMS: LeagueNotice = {
  code: 'unpaired',
  message:
    'No column gives the teams or who played whom, so each bowler ranks alone, by total pins. To name one, use `columns`.',
};
const OWN_AVERAGES: LeagueNotice = {
  code: 'own-averages',
  message: "The averages are each row's own mean, so they are not used as entering averages.",
};
const UNFILLED = 'It has no score filled in yet.';

interface Contents {
  readonly rows: RowsByWeek;
  readonly accounts: League['accounts'];
  readonly problems: LeagueProblem[];
  /** The sheets that list bowlers but hold no score, each as a problem. */
  readonly blanks: readonly LeagueProblem[];
}

function rowsOf(sheets: readonly Sheet[], options: LeagueOptions): Contents {
  readRecord('options', options, ['scoring', 'nameColumn', 'gameColumns', 'where', 'columns']);
  const { columns: roles, ...others } = options;
  const steps = stepsOfSheets(readSheetList(sheets), readSettings(others, roles));
  const weeks = weekNames(sheets);
  const rows = new RowsByWeek();
  const problems: LeagueProblem[] = [];
  const seasons = new Seasons();
  const gameless: { problem: LeagueProblem; at: number; hasRows: boolean }[] = [];
  const accounts = sheets.map(({ file, sheet }, at) => {
    const origin = sheet === undefined ? { file } : { file, sheet };
    const readings: Extract<Reading, { kind: 'table' | 'skipped' }>[] = [];
    const columns: Partial<Record<LeagueColumn, string>> = {};
    let header: readonly string[] | undefined;
    const rowsBefore = rows.count;
    for (const one of leagueReadingsOf(seasons.watch(steps[at], origin))) {
      if (one.kind === 'attendance')
        problems.push(...rows.add(one, { file, sheet, line: one.line }, one.week ?? weeks[at]));
      else if (one.kind === 'problem') {
        const problem = { ...origin, line: one.line, code: one.code, message: one.message };
        if (one.message !== NO_GAMES) problems.push(problem);
        else gameless.push({ problem, at, hasRows: rows.count > rowsBefore });
      } else if (one.kind === 'role') {
        columns[one.role] ??= one.heading;
        header ??= one.header;
      } else if (one.kind !== 'game') readings.push(one);
    }
    return { ...origin, readings, columns, header: header ?? [] };
  });
  const refusal = seasons.refusal();
  if (refusal) return { rows: new RowsByWeek(), accounts, problems: [refusal], blanks: [] };
  // A sheet without a single number is no table to the reader, but its header may be a table's.
  const headers = new Set(accounts.map(({ header }) => header.join('\t')));
  const isHeaded = ({ rows }: Sheet): boolean =>
    new Rows(rows).sample(() => false).some(({ cells }) => headers.has(cells.join('\t')));
  const blanks: LeagueProblem[] = [];
  for (const { problem, at, hasRows } of gameless)
    if (hasRows || isHeaded(sheets[at])) blanks.push({ ...problem, message: UNFILLED });
    else problems.push(problem);
  return { rows, accounts, problems, blanks };
}

/** A week that is not yet bowled may settle the order of the others, but never unsettles it. */
function orderOf({ weeks }: RowsByWeek): ReturnType<typeof ordered> {
  const listed = [...weeks.keys()];
  const all = ordered(listed);
  if (all.refusal === undefined) return all;
  const isBowled = (week: string): boolean => weeks.get(week)?.some(hasBowled) ?? false;
  const bowled = ordered(listed.filter(isBowled));
  if (bowled.refusal !== undefined) return bowled;
  const coming = listed.filter((week) => !isBowled(week)).map((week) => [week]);
  return { ...bowled, order: [...bowled.order, ...coming] };
}

/** A week of one team, written unlike the rest, is a slip in a cell. Its games belong to another week. */
function withoutStray(found: ReturnType<typeof ordered>, { weeks }: RowsByWeek): typeof found {
  const { odd } = found;
  const teamsOf = (week: string): number => teamsIn(weeks.get(week) ?? []).length;
  if (
    odd === undefined ||
    teamsOf(odd) !== 1 ||
    [...weeks.keys()].every((week) => teamsOf(week) < 2)
  )
    return found;
  const [{ place }] = weeks.get(odd) ?? [];
  const refusal = `It is not clear which week ${show(odd)} is, on line ${place.line}. Only one team has it, and it is written unlike the others. Mend that cell.`;
  return { order: [], refusal };
}

/**
 * Reads a league's series from its sheets, with the reader of `@lab/bowling/sheets`. A sheet with no
 * column for the week or the date is one week. Weeks go by their numbers or dates, and if those allow
 * two orders, nothing is read and the problem is `ambiguous-weeks`.
 * @throws `invalid-options` for bad options, or past 250,000 rows. A fault in a sheet is a problem.
 */
export function readLeague(sheets: readonly Sheet[], options: LeagueOptions = {}): League {
  const { rows, accounts, problems, blanks } = rowsOf(sheets, options);
  const isDated = accounts.some(({ columns }) => 'week' in columns);
  const hasTeams = accounts.some(({ columns }) => 'team' in columns);
  const isPaired = accounts.some(({ columns }) => PAIRINGS.some((role) => role in columns));
  const { order, doubt, refusal } = withoutStray(orderOf(rows), rows);
  const weeks = order.map(([name]) => name);
  if (refusal !== undefined) {
    const [[{ place }]] = rows.weeks.values();
    problems.push({ ...place, line: null, code: 'ambiguous-weeks', message: refusal });
  }
  const list = new SeriesList();
  const pairings: Pairings[] = [];
  const nights = order.flatMap((names) => {
    const [week, own] = [names[0], rows.joined(names)];
    const matches = isPaired ? pairingsOf(own, rows.teamNamed) : [];
    if (matches.length > 0) pairings.push({ week, matches });
    const opponents = opponentsIn(own, rows.teamNamed);
    list.addWeek(own, opponents);
    for (const row of own) {
      const opponent = opponents.get(row) ?? null;
      for (const fault of row.faults)
        problems.push({ ...row.place, ...fault, week, team: row.team, opponent });
    }
    if (!own.some(hasBowled)) return [];
    return [{ week, teams: teamsIn(own), alone: teamsAlone(own, opponents) }];
  });
  const { series, places } = list;
  const misreading = misreadingOf(problems, series.length);
  if (misreading) {
    return {
      series: [],
      places: [],
      pairings: [],
      weeks: [],
      isPaired,
      accounts,
      problems: [misreading],
      doubts: [],
      notices: [],
    };
  }
  const isEntering = !areOwnMeans(series);
  if (!isEntering) for (const one of series) one.entering = undefined;
  // Next week's file is no fault beside those that were bowled.
  const isStarted = nights.length > 0 || refusal !== undefined;
  if (!isStarted) problems.push(...blanks);
  const doubts = [
    ...(isStarted ? blanks.map(notYetBowled) : []),
    ...(isPaired || series.length === 0 ? [] : [hasTeams ? UNPAIRED : NO_TEAMS]),
    ...(doubt ? [doubt] : []),
    ...(isEntering ? [] : [OWN_AVERAGES]),
    ...(isDated && isPaired ? lonelyWeek(nights) : []),
    ...doubleByes(nights),
    ...nearNames(nights),
  ];
  const notices = doubts.map(({ message }) => message);
  return { series, places, weeks, pairings, isPaired, accounts, problems, doubts, notices };
}
