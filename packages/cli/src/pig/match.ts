import type { Strategy } from '@lab/pig';
import { roundRobin, type RoundRobin } from '@lab/pig/solver';
import {
  dismiss,
  entrantsOf,
  Misconduct,
  type Entrant,
  type EntryOptions,
} from '@lab/classroom/contests';
import { gatherAnswers, type BotFlags } from '@lab/classroom/contests/pig';
import { mapInParallel, releaseSignals } from '@lab/classroom/programs';
import { percent } from '@lab/support';
import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { reportContest } from '../contests/standings.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { builtInStrategy, isBuiltIn, lazySolution, requireStrategy } from './strategies.ts';

export interface MatchFlags extends BotFlags, EntryOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Standing = RoundRobin['standings'][number];

function columnsFor(names: readonly string[], { matches }: RoundRobin): Column<Standing>[] {
  const goingFirst = ({ entrant }: Standing): number => {
    const chances = matches.flatMap(({ a, b, first, second }) =>
      entrant === a ? [first] : entrant === b ? [1 - second] : [],
    );
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  };
  return [
    ['#', ({ rank }): Shown => rank],
    ['Strategy', ({ entrant }): Shown => names[entrant]],
    ['Wins', ({ share }): Shown => percent(share)],
    ['Going first', (standing): Shown => percent(goingFirst(standing))],
    [
      'Going second',
      (standing): Shown => percent(Math.max(2 * standing.share - goingFirst(standing), 0)),
    ],
  ];
}

interface Answered {
  readonly name: string;
  readonly answer: Strategy | Misconduct;
}

async function strategiesOf(
  terminal: Terminal,
  names: readonly string[],
  flags: MatchFlags,
): Promise<Answered[]> {
  const entrants = await entrantsOf(names, isBuiltIn, flags, (message) => {
    terminal.warn(message);
  });
  const solution = lazySolution(terminal, flags);
  // Solving holds everything else up, so it is done before any entry's clock is running.
  for (const name of names.filter(isBuiltIn)) await builtInStrategy(name, solution);
  const answerOf = async ({ name, entry }: Entrant): Promise<Strategy | Misconduct> => {
    if (!entry) return builtInStrategy(name, solution);
    if (entry instanceof Misconduct) return entry;
    return gatherAnswers(entry, flags).catch(Misconduct.caught);
  };
  let done = 0;
  return terminal.work('Asking', (progress) =>
    mapInParallel(entrants, async (admit) => {
      const entrant = await admit();
      const answer = await answerOf(entrant);
      dismiss(entrant);
      progress(++done / entrants.length);
      return { name: entrant.name, answer };
    }),
  );
}

export async function runMatch(
  terminal: Terminal,
  entries: readonly string[],
  flags: MatchFlags,
): Promise<void> {
  entries.forEach(requireStrategy);
  const answers = await strategiesOf(terminal, entries, flags);
  const disqualified = answers.flatMap(({ name, answer }) =>
    answer instanceof Misconduct ? [answer.by(name)] : [],
  );
  const names = answers.flatMap(({ name, answer }) => (answer instanceof Misconduct ? [] : [name]));
  const strategies = answers.flatMap(({ answer }) =>
    answer instanceof Misconduct ? [] : [answer],
  );
  const { goal, variant } = flags;
  releaseSignals();
  const results: RoundRobin =
    strategies.length > 1
      ? terminal.work('Matching', (onProgress) =>
          roundRobin(strategies, { goal, variant, onProgress }),
        )
      : {
          matches: [],
          standings: strategies.map((_, entrant) => ({ entrant, rank: 1, share: 1 })),
        };

  const matches = results.matches.map((match) => ({
    ...match,
    a: names[match.a],
    b: names[match.b],
  }));
  const standings = results.standings.map(({ entrant, rank, share }) => ({
    name: names[entrant],
    rank,
    share,
  }));
  const view = {
    printRanking: (): Promise<void> =>
      printColumns(terminal, results.standings, columnsFor(names, results), [1]),
    pairs: matches.map(
      ({ a, b, first, second }) =>
        `${a} beats ${b} ${percent(first)} of the time going first, ${percent(second)} going second.`,
    ),
  };
  await reportContest(terminal, { matches, standings, disqualified }, view, flags);
}
