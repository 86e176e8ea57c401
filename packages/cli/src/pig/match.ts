import type { Strategy } from '@lab/pig';
import { roundRobin, type RoundRobin } from '@lab/pig/solver';
import { Misconduct } from '../programs/bot.ts';
import { releaseSignals } from '../programs/cleanup.ts';
import { mapInParallel } from '../programs/pool.ts';
import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { reportContest } from '../terminal/standings.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { percent } from '../terminal/text.ts';
import { gatherAnswers, type BotFlags } from './bots.ts';
import { builtInStrategy, isBuiltIn, lazySolution, requireStrategy } from './strategies.ts';

export interface MatchFlags extends BotFlags {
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

async function strategiesOf(
  terminal: Terminal,
  entries: readonly string[],
  flags: MatchFlags,
): Promise<(Strategy | Misconduct)[]> {
  const solution = lazySolution(terminal, flags);
  const builtIn: (Strategy | undefined)[] = [];
  // Solving holds everything else up, so it is done before any entry's clock is running.
  for (const name of entries)
    builtIn.push(isBuiltIn(name) ? await builtInStrategy(name, solution) : undefined);
  let done = 0;
  return terminal.work('Asking', (progress) =>
    mapInParallel(entries, async (name, index) => {
      const strategy =
        builtIn[index] ?? (await gatherAnswers(name, flags).catch(Misconduct.caught));
      progress(++done / entries.length);
      return strategy;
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
  const disqualified = answers.flatMap((answer, index) =>
    answer instanceof Misconduct ? [{ name: entries[index], cause: answer.message }] : [],
  );
  const names = entries.filter((_, index) => !(answers[index] instanceof Misconduct));
  const strategies = answers.filter((answer) => typeof answer === 'function');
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
