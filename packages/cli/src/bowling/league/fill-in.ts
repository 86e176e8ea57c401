// The sheets that a secretary fills in: a schedule, and a position round.
import { positionRound, schedule, sheetToFill, weekName } from '@lab/bowling/league';
import type { League, Settings, WeeklySheet } from '@lab/bowling/league';
import type { Cell } from '@lab/bowling/sheets';
import { printable, toJson } from '@lab/support';
import { csvRow } from '../../terminal/csv.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { asUsage } from './usage.ts';

export interface ScheduleFlags {
  readonly teams: string[];
  readonly weeks?: number;
  readonly lineup?: number;
  readonly games?: number;
  readonly json?: boolean;
}

function printRows(terminal: Terminal, rows: readonly Cell[][]): void {
  for (const row of rows) terminal.print(csvRow(row));
}

export function runSchedule(terminal: Terminal, flags: ScheduleFlags): void {
  const { teams, weeks, lineup, games } = flags;
  const slots = asUsage(() => schedule(teams.map(printable), { weeks }));
  if (flags.json) terminal.print(`${toJson(slots)}\n`);
  else printRows(terminal, sheetToFill(slots, { lineup, games }));
}

export function printPositionRound(
  terminal: Terminal,
  league: League,
  sheet: WeeklySheet,
  { where, json }: Pick<Settings, 'where'> & { readonly json?: boolean | undefined },
): void {
  const round = asUsage(() => positionRound(sheet));
  const [{ week }] = round;
  if (week === '') terminal.warn("Fill in the week's date: the sheet does not tell it.");
  if (sheet.next)
    terminal.warn(printable(`The sheet has rows for ${weekName(week)}. Put these in their place.`));
  if (json) terminal.print(`${toJson(round)}\n`);
  else printRows(terminal, sheetToFill(round, { like: league, lineup: sheet.rules.lineup, where }));
}
