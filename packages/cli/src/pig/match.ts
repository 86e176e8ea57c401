import type { Strategy } from '@lab/pig';
import { matchup } from '@lab/pig/solver';
import { table } from '../terminal/columns.ts';
import type { Progress, Terminal } from '../terminal/terminal.ts';
import { printable, toJson } from '../terminal/text.ts';
import { percent } from './narration.ts';
import { blaming, lazySolution, loadStrategy, type RuleFlags } from './strategies.ts';

/** The chances that entrant `a` beats entrant `b`, moving first and second. */
interface Match {
  readonly a: number;
  readonly b: number;
  readonly first: number;
  readonly second: number;
}

function roundRobin(
  names: readonly string[],
  strategies: readonly Strategy[],
  { goal, variant }: RuleFlags,
  progress: Progress,
): Match[] {
  let lastAsked = 0;
  const watched = strategies.map((strategy, index): Strategy => (game) => {
    lastAsked = index;
    return strategy(game);
  });
  const pairs = names.flatMap((_, a) => names.flatMap((_, b) => (a < b ? [{ a, b }] : [])));
  return pairs.map(({ a, b }, done) => {
    const onProgress = (part: number): void => {
      progress((done + part) / pairs.length);
    };
    const odds = blaming(
      () => names[lastAsked],
      () => matchup(watched[a], watched[b], { goal, variant, onProgress }),
    );
    return { a, b, ...odds };
  });
}

function ranking(names: readonly string[], matches: readonly Match[]): string[][] {
  const reversed = matches.map(({ a, b, first, second }) => ({
    a: b,
    b: a,
    first: 1 - second,
    second: 1 - first,
  }));
  const all = [...matches, ...reversed];
  const records = names.map((name, entrant) => {
    const own = all.filter(({ a }) => a === entrant);
    const mean = (seat: 'first' | 'second'): number =>
      own.reduce((sum, match) => sum + match[seat], 0) / own.length;
    return {
      name,
      first: mean('first'),
      second: mean('second'),
      overall: (mean('first') + mean('second')) / 2,
    };
  });
  return records
    .toSorted((a, b) => b.overall - a.overall)
    .map(({ name, first, second, overall }) => {
      // Chances closer than the solver's accuracy are a tie.
      const rank = 1 + records.filter((other) => other.overall > overall + 1e-9).length;
      return [String(rank), printable(name), ...[overall, first, second].map(percent)];
    });
}

export async function runMatch(
  terminal: Terminal,
  names: readonly string[],
  flags: RuleFlags & { readonly json?: boolean },
): Promise<void> {
  const solution = lazySolution(terminal, flags);
  const strategies: Strategy[] = [];
  for (const name of names) strategies.push(await loadStrategy(name, solution));
  const matches = terminal.work('Matching', (progress) =>
    roundRobin(names, strategies, flags, progress),
  );
  const named = matches.map((match) => ({ ...match, a: names[match.a], b: names[match.b] }));
  if (flags.json) {
    terminal.print(`${toJson({ matches: named })}\n`);
    return;
  }
  const [head, ...rows] = await table(
    [['#', 'Strategy', 'Wins', 'Going first', 'Going second'], ...ranking(names, matches)],
    1,
  );
  const pairs = named.map(({ a, b, first, second }) =>
    printable(
      `${a} beats ${b} ${percent(first)} of the time going first, ${percent(second)} going second.`,
    ),
  );
  terminal.print(`${[terminal.paint('bold', head), ...rows, '', ...pairs].join('\n')}\n`);
}
