// In the worker: the text of each file that can be downloaded.
import {
  formatSettings,
  positionRound,
  schedule,
  settingsUsed,
  sheetToFill,
} from '@lab/bowling/league';
import type { FillOptions } from '@lab/bowling/league';
import { bowlersOf } from '@lab/bowling/sheets';
import { csvOf } from '@lab/tabular/csv';
import { contentsOf, sheetOf, type Query, type Upload } from './read.ts';

function csvBy<Row>(rows: readonly Row[], keys: readonly (keyof Row)[]): string {
  return csvOf([keys, ...rows.map((row) => keys.map((key) => row[key]))]);
}

export async function csvFor(
  source: Upload,
  query: Query,
  table: 'standings' | 'bowlers',
): Promise<string> {
  const { league, readings } = await contentsOf(source, query);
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

/** With the columns that were found, as the command writes it, if every sheet could be read. */
export async function settingsFile(source: Upload | undefined, query: Query): Promise<string> {
  const contents = source && (await contentsOf(source, query));
  const isRead = contents?.league && contents.problems.length === 0;
  return formatSettings(isRead ? settingsUsed(contents.tabs, query.settings) : query.settings);
}

export function scheduleFile(
  teams: readonly string[],
  { weeks, ...shape }: { weeks?: number } & FillOptions,
): string {
  return csvOf(sheetToFill(schedule(teams, { weeks }), shape));
}

export async function positionRoundFile(source: Upload, query: Query): Promise<string> {
  const { league } = await contentsOf(source, query);
  if (!league) throw new Error('A position round needs teams.');
  const sheet = sheetOf(league, query);
  const shape = { like: league, lineup: sheet.rules.lineup, where: query.settings.where };
  return csvOf(sheetToFill(positionRound(sheet), shape));
}
