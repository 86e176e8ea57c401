import { standings, type Standing } from '@lab/entrap';
import { dismiss, entrantsOf, type Entrant, type EntryOptions } from '@lab/classroom/contests';
import { Contest, type ContestSettings } from '@lab/classroom/contests/entrap';
import { mapInParallel } from '@lab/classroom/programs';
import { chooseSeed } from '../options/chance.ts';
import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { reportContest } from '../contests/standings.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { requireEntry } from './entries.ts';
import { levelNamed } from './levels.ts';
import { replayWriter } from './replays.ts';

export interface MatchFlags extends Omit<ContestSettings, 'seed'>, EntryOptions {
  readonly seed?: number;
  readonly replays?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Row = Standing<number> & { readonly name: string };

const COLUMNS: Column<Row>[] = [
  ['#', ({ rank }): Shown => rank],
  ['Entry', ({ name }): Shown => name],
  ['Won', ({ wins, games }): Shown => `${wins} of ${games}`],
  ['Share', ({ wins, games }): Shown => `${((100 * wins) / games).toFixed(1)}%`],
  ['Margin (95%)', ({ margin }): Shown => `±${(100 * margin).toFixed(1)}`],
];

async function holdContest(
  terminal: Terminal,
  entrants: readonly Entrant[],
  flags: MatchFlags,
): Promise<void> {
  const entries = entrants.map(({ name }) => name);
  const settings = { ...flags, seed: chooseSeed(flags.seed, terminal) };
  const onGame = flags.replays === undefined ? undefined : replayWriter(flags.replays, settings);
  const contest = new Contest(entrants, settings, onGame);
  const played = await terminal.work('Playing', (progress) => contest.play(progress));
  const left = [...entries.keys()].filter((entry) => !contest.disqualified.has(entry));
  const ranking = standings(left, played).map((row) => ({ ...row, name: entries[row.entrant] }));

  const matches = played.map((match) => ({ ...match, a: entries[match.a], b: entries[match.b] }));
  const shares = ranking.map(({ name, rank, share }) => ({ name, rank, share }));
  const disqualified = [...contest.disqualified]
    .sort(([a], [b]) => a - b)
    .map(([entry, misconduct]) => misconduct.by(entries[entry]));
  const view = {
    printRanking: (): Promise<void> => printColumns(terminal, ranking, COLUMNS, [1]),
    pairs: matches.map(
      ({ a, b, wins, losses }) => `${a} against ${b}: won ${wins}, lost ${losses}.`,
    ),
  };
  await reportContest(terminal, { matches, standings: shares, disqualified }, view, flags);
}

export async function runMatch(
  terminal: Terminal,
  entries: readonly string[],
  flags: MatchFlags,
): Promise<void> {
  entries.forEach(requireEntry);
  const isBuiltIn = (name: string): boolean => levelNamed(name) !== undefined;
  const waiting = await entrantsOf(entries, isBuiltIn, flags, (message) => {
    terminal.warn(message);
  });
  // Each plays every other, so all are needed until the end.
  let done = 0;
  const entrants = await terminal.work('Building', (progress) =>
    mapInParallel(waiting, (admit) =>
      admit().finally(() => {
        progress(++done / waiting.length);
      }),
    ),
  );
  await holdContest(terminal, entrants, flags).finally(() => {
    entrants.forEach(dismiss);
  });
}
