import { show } from '@lab/validate';
import { fail, readRecord } from '../errors.ts';
import { obtain } from '../league/schedule.ts';

import { nameKey } from '../sheets/bowlers.ts';
import { cellAt, isError, withoutDecimals } from '../sheets/cells.ts';
import { memo } from '../sheets/memo.ts';
import { readSettings, readSheetList } from '../sheets/options.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { Panel } from '../sheets/plan.ts';
import type { RowStep, Step } from '../sheets/read/source.ts';
import { stepsOfSheets, type Steps } from '../sheets/steps.ts';
import type { Sheet } from '../sheets/types.ts';
import { columnsFor, readChosen, type Chosen } from './columns.ts';
import { doubleByes, lonelyWeek, nearNames, sheetsOutOfOrder } from './doubts.ts';
import { areOwnMeans, Gathering } from './gather.ts';
import { opponentsIn, teamsAlone } from './opponents.ts';
import { Turnouts, type Turnout } from './turnouts.ts';
import type { League, LeagueColumn, LeagueOptions, LeagueProblem } from './types.ts';
import { ordered } from './weeks.ts';

/** Every row is held until the last is read, since any may belong to the first week. */
const MOST_ROWS = 250_000;
const UNPAIRED =
  'No column says who played whom, so the teams rank by their total pins. To name one, use `columns`.';

/** Gives the first spelling of each name, however its letter case and spacing vary. */
function speller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return memo((name) => obtain(spellings, nameKey(name), () => name));
}

/** The rows of some sheets, week by week. */
class Collector {
  readonly weeks = new Map<string, Turnout[]>();
  readonly problems: LeagueProblem[] = [];
  readonly teamNamed = speller();
  private readonly bowlerNamed = speller();
  private readonly weekSpelled = speller();
  private readonly weekNamed = memo((week) =>
    this.weekSpelled(withoutDecimals(week).replace(/^0+(?=\d+$)|[T ]00:00\S*$/, '')),
  );
  private readonly chosen: Chosen;
  private rows = 0;

  constructor(chosen: Chosen) {
    this.chosen = chosen;
  }

  read({ file, sheet }: Sheet, steps: Steps, week: string): League['accounts'][number] {
    const place = sheet === undefined ? { file } : { file, sheet };
    const account = {
      ...place,
      readings: [] as League['accounts'][number]['readings'][number][],
      columns: {},
    };
    const panels = new Map<Panel, Turnouts | undefined>();
    const open = (step: RowStep, batch: readonly Step[]): Turnouts | undefined => {
      const { plan, panel, row } = step;
      const isScored = (other: Step): other is RowStep =>
        'row' in other && other.panel === panel && !other.row.isTextual;
      const columns = columnsFor(batch.find(isScored) ?? step, this.chosen);
      if ('missing' in columns) {
        const message = `There is no column ${show(columns.missing)}. The columns are ${plan.headings.slice(0, 20).filter(Boolean).map(show).join(', ')}.`;
        this.problems.push({ ...place, line: row.line, code: 'unknown-layout', message });
        return undefined;
      }
      const headings: Partial<Record<LeagueColumn, string>> = account.columns;
      for (const [kind, column] of Object.entries(columns) as [LeagueColumn, number][])
        headings[kind] ??= cellAt(plan.headings, column) || `column ${column + 1}`;
      return new Turnouts(columns, place, week);
    };
    for (const batch of steps) {
      for (const step of batch) {
        if ('row' in step && !panels.has(step.panel)) panels.set(step.panel, open(step, batch));
        const rows = 'row' in step ? (panels.get(step.panel)?.of(step) ?? []) : [];
        for (const row of rows) this.add(row);
        for (const reading of step.readings) {
          if (reading.kind === 'table' || reading.kind === 'skipped') {
            // An absence is part of its match, and is not skipped.
            if (rows.length === 0) account.readings.push(reading);
          } else if (reading.kind === 'problem' && rows.length === 0)
            this.problems.push({
              ...place,
              line: reading.line,
              code: reading.code,
              message: reading.message,
            });
        }
      }
    }
    return account;
  }

  private add(row: Turnout): void {
    if (++this.rows > MOST_ROWS)
      fail('invalid-options', 'There are more rows than the limit of 250,000 for a league.');
    const hasScores = row.games.some((score) => score !== null);
    // `Vacant` with no score is just an empty place.
    if (!hasScores && row.faults.length === 0 && whyNoBowler(row.bowler) === 'absent') return;
    const lacking = (['week', 'team', 'bowler'] as const).find(
      (key) => row[key] === '' || isError(row[key]),
    );
    if (lacking && hasScores)
      row.faults.push({
        code: 'invalid-row',
        message: `The row has no ${lacking}, so it was left out.`,
      });
    if (lacking && (lacking !== 'bowler' || row.faults.length === 0)) {
      for (const { code, message } of row.faults)
        this.problems.push({ ...row.place, code, message });
      return;
    }
    row.week = this.weekNamed(row.week);
    row.team = this.teamNamed(row.team);
    row.bowler = lacking ? '' : this.bowlerNamed(row.bowler);
    obtain(this.weeks, row.week, () => []).push(row);
  }
}

/** What to call the week of each sheet that has no column for it: its tab, or its file, or both. */
function weekNames(sheets: readonly Sheet[]): string[] {
  const short = sheets.map(({ file, sheet }) => sheet ?? file.replace(/^.*[/\\]|\.\w+$/g, ''));
  const isOneFile = sheets.every(({ file }) => file === sheets[0].file);
  if (
    new Set(short.map(nameKey)).size === short.length &&
    (isOneFile || sheets.every(({ sheet }) => !sheet))
  )
    return short;
  return sheets.map(({ file, sheet }) => (sheet === undefined ? file : `${file}[${sheet}]`));
}

/**
 * Reads a league's series from its sheets, with the reader of `@lab/bowling/sheets`. A sheet with no
 * column for the week or the date is one week.
 * @throws `invalid-options` for bad options, or past 250,000 rows. A fault in a sheet is a problem.
 */
export function readLeague(sheets: readonly Sheet[], options: LeagueOptions = {}): League {
  readRecord('options', options, ['scoring', 'nameColumn', 'gameColumns', 'columns']);
  const { columns, ...reading } = options;
  const collector = new Collector(readChosen(columns));
  const steps = stepsOfSheets(readSheetList(sheets), readSettings(reading));
  const names = weekNames(sheets);
  const accounts = sheets.map((sheet, at) => collector.read(sheet, steps[at], names[at]));

  const given = [...collector.weeks.keys()];
  const isDated = accounts.some((account) => account.columns.week !== undefined);
  const { weeks, notice } = isDated ? ordered(given) : { weeks: given, notice: undefined };
  const { problems } = collector;
  const weeksOfTeam = new Map<string, number>();
  const teamsByWeek = new Map<string, number>();
  const aloneByWeek = new Map<string, string[]>();
  const gathering = new Gathering();
  for (const week of weeks) {
    const rows = collector.weeks.get(week) ?? [];
    const opponents = opponentsIn(rows, collector.teamNamed);
    gathering.addWeek(rows, opponents);
    for (const row of rows)
      for (const fault of row.faults)
        problems.push({
          ...row.place,
          ...fault,
          week,
          team: row.team,
          opponent: opponents.get(row) ?? null,
        });
    const teams = new Set(rows.map((row) => row.team));
    for (const team of teams) weeksOfTeam.set(team, (weeksOfTeam.get(team) ?? 0) + 1);
    teamsByWeek.set(week, teams.size);
    aloneByWeek.set(week, teamsAlone(rows, opponents));
  }
  const { series, places } = gathering;
  const isEntering = !areOwnMeans(series);
  if (!isEntering) for (const one of series) one.entering = undefined;
  const isPaired = accounts.some(
    (account) => account.columns.opponent ?? account.columns.match ?? account.columns.lane,
  );
  return {
    series,
    places,
    weeks,
    isPaired,
    accounts,
    problems,
    notices: [
      ...(isPaired || series.length === 0 ? [] : [UNPAIRED]),
      ...(notice ? [notice] : []),
      ...(isEntering
        ? []
        : ["The averages are each row's own mean, so they are not used as entering averages."]),
      ...(isDated ? [] : sheetsOutOfOrder(given)),
      ...(isDated && isPaired ? lonelyWeek(teamsByWeek) : []),
      ...doubleByes(aloneByWeek),
      ...nearNames(weeksOfTeam),
    ],
  };
}
