// In the worker: from files to a league, or to bare games where the sheets have no teams.
import {
  readLeague,
  type League,
  type LeagueColumn,
  type LeagueProblem,
} from '@lab/bowling/league';
import { readSheets, type Reading, type Sheet, type SheetOptions } from '@lab/bowling/sheets';
import { sheetsOf, Unreadable, type Row } from '@lab/tabular';
import { checkSize } from '@lab/tabular/limits';
import { onProgress } from '../worker/progress.ts';

/** A heading, or a column's number from 1. */
export type ColumnRef = string | number;

/** What the secretary has overruled. */
export interface Choices {
  readonly nameColumn?: ColumnRef;
  readonly gameColumns?: readonly ColumnRef[];
  readonly columns?: Partial<Record<LeagueColumn, ColumnRef | null>>;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly show?: 'Standings' | 'Averages';
}

export interface Source {
  /** New for each change to the rest, since a file that is sent to the worker twice arrives as two. */
  readonly id: number;
  readonly files: readonly File[];
  readonly choices: Choices;
}

export interface Tab extends Sheet {
  readonly rows: Iterable<Row>;
}

export interface Contents {
  readonly tabs: readonly Tab[];
  readonly accounts: League['accounts'];
  /** Those that do not depend on the rules or the week. */
  readonly problems: readonly LeagueProblem[];
  readonly league: League | null;
  readonly readings: readonly Reading[];
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unreadable(
      'It is a folder, or has changed since it was chosen. Choose a file again.',
    );
  });
  return new Uint8Array(buffer);
}

async function open({ files, choices }: Source): Promise<[Tab[], LeagueProblem[]]> {
  const [tabs, problems]: [Tab[], LeagueProblem[]] = [[], []];
  for (const [index, file] of files.entries()) {
    try {
      const sheets = await sheetsOf(await bytesOf(file), {
        encoding: choices.encoding,
        sheet: choices.sheet,
        progress: (done, total) => onProgress((index + done / total) / files.length),
      });
      tabs.push(...sheets.map((sheet) => ({ file: file.name, ...sheet })));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.push({ file: file.name, line: null, code: error.code, message: error.message });
    }
  }
  return [tabs, problems];
}

function withoutTeams(tabs: readonly Tab[], options: SheetOptions): Omit<Contents, 'tabs'> {
  const each = readSheets(tabs, options).map((readings, at) => {
    const { file, sheet } = tabs[at];
    return { file, sheet, all: [...readings] };
  });
  return {
    accounts: each.map(({ all, ...place }) => ({
      ...place,
      readings: all.filter((one) => one.kind === 'table' || one.kind === 'skipped'),
      columns: {},
    })),
    problems: each.flatMap(({ all, ...place }) =>
      all.flatMap((one) => (one.kind === 'problem' ? { ...place, ...one } : [])),
    ),
    league: null,
    readings: each.flatMap(({ all }) => all),
  };
}

async function read(source: Source): Promise<Contents> {
  const { nameColumn, gameColumns, columns, show } = source.choices;
  const [tabs, refused] = await open(source);
  const league = readLeague(tabs, { nameColumn, gameColumns, columns });
  const { accounts } = league;
  // A lane alone makes no league: people note theirs in a plain log too.
  const isLeague = [columns ?? {}, ...accounts.map((account) => account.columns)].some(
    ({ team, opponent, match }) => team ?? opponent ?? match,
  );
  if (show ? show === 'Standings' : isLeague)
    return { tabs, accounts, problems: refused, league, readings: [] };
  const bare = withoutTeams(tabs, { nameColumn, gameColumns });
  return { ...bare, tabs, problems: [...refused, ...bare.problems] };
}

let last: { id: number; contents: Contents } | undefined;

/** A change of rules, week or bowler reads nothing again. */
export async function contentsOf(source: Source): Promise<Contents> {
  if (last?.id !== source.id) last = { id: source.id, contents: await read(source) };
  return last.contents;
}
