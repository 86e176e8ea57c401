import { standings, type Standing } from '@lab/entrap';
import { chooseSeed } from '../options/chance.ts';
import type { Entrant } from '../programs/entries.ts';
import { withEntrants } from '../submissions/entrants.ts';
import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { reportContest } from '../terminal/standings.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { requireEntry } from './bots.ts';
import { Contest, type Terms } from './contest.ts';
import { levelNamed } from './levels.ts';
import { replayWriter } from './replays.ts';

export interface MatchFlags extends Omit<Terms, 'seed'> {
  readonly seed?: number;
  readonly runner?: readonly string[];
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
  const terms = { ...flags, seed: chooseSeed(flags.seed, terminal) };
  const onGame = flags.replays === undefined ? undefined : replayWriter(flags.replays, terms);
  const contest = new Contest(entrants, terms, onGame);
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

export function runMatch(
  terminal: Terminal,
  entries: readonly string[],
  flags: MatchFlags,
): Promise<void> {
  entries.forEach(requireEntry);
  const isBuiltIn = (name: string): boolean => levelNamed(name) !== undefined;
  return withEntrants(terminal, entries, { isBuiltIn, runner: flags.runner }, (entrants) =>
    holdContest(terminal, entrants, flags),
  );
}
