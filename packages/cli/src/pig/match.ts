import type { Strategy } from '@lab/pig';
import { roundRobin, type RoundRobin } from '@lab/pig/solver';
import { printColumns } from '../terminal/columns.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable, toJson } from '../terminal/text.ts';
import { percent } from './narration.ts';
import { blaming, lazySolution, loadStrategy, type RuleFlags } from './strategies.ts';

function ranking(names: readonly string[], { matches, standings }: RoundRobin): string[][] {
  return standings.map(({ entrant, rank, share }) => {
    const goingFirst = matches.flatMap(({ a, b, first, second }) =>
      entrant === a ? [first] : entrant === b ? [1 - second] : [],
    );
    const first = goingFirst.reduce((sum, chance) => sum + chance) / goingFirst.length;
    return [
      String(rank),
      printable(names[entrant]),
      ...[share, first, 2 * share - first].map(percent),
    ];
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
  let lastAsked = 0;
  const watched = strategies.map((strategy, index): Strategy => (game) => {
    lastAsked = index;
    return strategy(game);
  });
  const { goal, variant } = flags;
  const results = terminal.work('Matching', (onProgress) =>
    blaming(
      () => names[lastAsked],
      () => roundRobin(watched, { goal, variant, onProgress }),
    ),
  );
  const named = results.matches.map((match) => ({
    ...match,
    a: names[match.a],
    b: names[match.b],
  }));
  if (flags.json) {
    terminal.print(`${toJson({ matches: named })}\n`);
    return;
  }
  const headings = ['#', 'Strategy', 'Wins', 'Going first', 'Going second'];
  await printColumns(
    terminal,
    ranking(names, results),
    headings.map((heading, at) => [heading, (row: string[]): string => row[at]]),
    [1],
  );
  const pairs = named.map(({ a, b, first, second }) =>
    printable(
      `${a} beats ${b} ${percent(first)} of the time going first, ${percent(second)} going second.`,
    ),
  );
  terminal.print(`${['', ...pairs].join('\n')}\n`);
}
