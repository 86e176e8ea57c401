// In the worker: from files to a league, or to bare games where the sheets have no teams.
import {
  readLeague,
  type League,
  leagueOptionsOf,
  weeklySheet,
  type Settings,
  type WeeklySheet,
  type LeagueProblem,
} from '@lab/bowling/league';
import { readSheets, type Reading, type SheetOptions } from '@lab/bowling/sheets';
import { openFiles, Unreadable, type Sheet } from '@lab/tabular';
import { checkSize } from '@lab/tabular/limits';
import { onProgress } from '../worker/progress.ts';
import type { Kept } from './kept.ts';
import { inPlainWords, whyNoSheet } from './words.ts';

export interface Upload {
  /** New for each drop, since a file that is sent to the worker twice arrives as two. */
  readonly id: number;
  readonly files: readonly File[];
}

export interface Query {
  readonly settings: Settings;
  readonly show?: Kept['show'];
  /** The last by default. */
  readonly week?: string | undefined;
  /** Whether the user has said so of numbers with no headings. */
  readonly areScores?: boolean;
}

export type Tab = Sheet;

export interface Contents {
  readonly tabs: readonly Tab[];
  readonly accounts: League['accounts'];
  /** Those that do not depend on the rules or the week. */
  readonly problems: readonly LeagueProblem[];
  readonly fileNotices: readonly string[];
  readonly league: League | null;
  readonly readings: readonly Reading[];
}

async function bytesOf(file: File): Promise<Uint8Array> {
  const reason = whyNoSheet(file);
  if (reason) throw new Unreadable(reason);
  checkSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unreadable(
      'It is a folder, or has changed since it was chosen. Choose a file again.',
    );
  });
  return new Uint8Array(buffer);
}

function withoutTeams(
  tabs: readonly Tab[],
  options: SheetOptions,
): Omit<Contents, 'tabs' | 'fileNotices'> {
  const each = readSheets(tabs, options).map((readings, at) => {
    const { file, sheet } = tabs[at];
    return { file, sheet, all: [...readings] };
  });
  return {
    accounts: each.map(({ all, ...place }) => ({
      ...place,
      readings: all.filter((one) => one.kind === 'table' || one.kind === 'skipped'),
      columns: {},
      header: [],
    })),
    problems: each.flatMap(({ all, ...place }) =>
      all.flatMap((one) => (one.kind === 'problem' ? { ...place, ...one } : [])),
    ),
    league: null,
    readings: each.flatMap(({ all }) => all),
  };
}

async function read(upload: Upload, { settings, show }: Query): Promise<Contents> {
  const { encoding, sheet } = settings;
  const { columns, ...options } = leagueOptionsOf(settings);
  const opened = await openFiles(
    upload.files.map((file) => ({ name: file.name, read: () => bytesOf(file) })),
    { encoding, sheet, progress: onProgress },
  );
  const tabs = opened.flatMap(({ sheets }) => sheets);
  const refused = opened.flatMap(({ problem }) =>
    problem ? { ...problem, message: inPlainWords(problem.message) } : [],
  );
  const fileNotices = opened.flatMap(({ file, notice }) =>
    notice ? `${file}: ${notice.message}` : [],
  );
  const league = readLeague(tabs, { ...options, columns });
  const { accounts } = league;
  // A lane alone makes no league: people note theirs in a plain log too.
  const isLeague = [columns ?? {}, ...accounts.map((account) => account.columns)].some(
    ({ team, opponent, match }) => team ?? opponent ?? match,
  );
  // A pick that this sheet lacks is an error to show, and no reason to fall back on averages.
  const isPicked = Object.values(columns ?? {}).some(Boolean) && league.problems.length > 0;
  if (show ? show === 'Standings' : isLeague || isPicked)
    return { tabs, accounts, fileNotices, problems: refused, league, readings: [] };
  const bare = withoutTeams(tabs, options);
  return { ...bare, tabs, fileNotices, problems: [...refused, ...bare.problems] };
}

let last: { key: string; contents: Contents } | undefined;

/** A change of name, rules, week or bowler reads nothing again. */
export async function contentsOf(upload: Upload, query: Query): Promise<Contents> {
  const key = JSON.stringify([
    upload.id,
    query.show,
    { ...query.settings, name: undefined, rules: undefined },
  ]);
  if (last?.key !== key) last = { key, contents: await read(upload, query) };
  return last.contents;
}

let scored: { league: League; key: string; sheet: WeeklySheet } | undefined;

/** A plot or a download scores nothing again. */
export function sheetOf(league: League, { settings: { rules }, week }: Query): WeeklySheet {
  const key = JSON.stringify([rules, week]);
  if (scored?.league !== league || scored.key !== key) {
    const known = league.weeks.find((each) => each === week);
    scored = { league, key, sheet: weeklySheet(league, rules, known) };
  }
  return scored.sheet;
}
