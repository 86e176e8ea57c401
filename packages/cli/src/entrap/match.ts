import { chooseSeed } from '../options/chance.ts';
import type { Entrant } from '../programs/entries.ts';
import { withEntrants } from '../submissions/entrants.ts';
import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { reportContest } from '../terminal/standings.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { requireEntry } from './bots.ts';
import { Contest, type Match, type Terms } from './contest.ts';
import { levelNamed } from './levels.ts';
import { replayWriter } from './replays.ts';

export interface MatchFlags extends Omit<Terms, 'seed'> {
  readonly seed?: number;
  readonly runner?: readonly string[];
  readonly replays?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Standing {
  readonly name: string;
  readonly rank: number;
  readonly wins: number;
  readonly games: number;
}

function standingsOf(
  entries: readonly string[],
  left: readonly number[],
  matches: readonly Match[],
  games: number,
): Standing[] {
  const totals = left.map((entry) =>
    matches.reduce(
      (sum, { a, b, wins, losses }) => sum + (a === entry ? wins : b === entry ? losses : 0),
      0,
    ),
  );
  return totals
    .map((wins, at) => ({
      name: entries[left[at]],
      rank: 1 + totals.filter((other) => other > wins).length,
      wins,
      games: games * (left.length - 1),
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** The longer side of Wilson's 95% interval, which is never 0, even for an entry that always wins. */
function marginOf({ wins, games }: Standing): number {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return spread + Math.abs(centre - wins / games);
}

const COLUMNS: Column<Standing>[] = [
  ['#', ({ rank }): Shown => rank],
  ['Entry', ({ name }): Shown => name],
  ['Won', ({ wins, games }): Shown => `${wins} of ${games}`],
  ['Share', ({ wins, games }): Shown => `${((100 * wins) / games).toFixed(1)}%`],
  ['Margin (95%)', (standing): Shown => `±${(100 * marginOf(standing)).toFixed(1)}`],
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
  const ranking = standingsOf(entries, left, played, flags.games);

  const matches = played.map((match) => ({ ...match, a: entries[match.a], b: entries[match.b] }));
  const standings = ranking.map(({ name, rank, wins, games }) => ({
    name,
    rank,
    share: games === 0 ? 1 : wins / games,
  }));
  const disqualified = [...contest.disqualified]
    .sort(([a], [b]) => a - b)
    .map(([entry, misconduct]) => misconduct.by(entries[entry]));
  const view = {
    printRanking: (): Promise<void> => printColumns(terminal, ranking, COLUMNS, [1]),
    pairs: matches.map(
      ({ a, b, wins, losses }) => `${a} against ${b}: won ${wins}, lost ${losses}.`,
    ),
  };
  await reportContest(terminal, { matches, standings, disqualified }, view, flags);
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
