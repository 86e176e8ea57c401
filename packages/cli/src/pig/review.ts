import { findMistakes, type Mistake } from '@lab/pig/solver';
import { loadSave } from '../saves/reading.ts';
import { Failure } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { count, percent, printable, toJson } from '../terminal/text.ts';
import { FORMAT, startOf } from './saving.ts';
import { isBuiltIn, lazySolution } from './strategies.ts';

function describe(name: string, mistakes: readonly Mistake[]): string {
  if (mistakes.length === 0) return `${name} made no mistakes.`;
  const lines = mistakes.map(
    ({ player, scores, turnTotal, chose, best, cost }) =>
      `  At ${scores[player]} to ${scores[1 - player]} with ${turnTotal} at stake: ${chose === 'hold' ? 'held' : 'rolled'}, but to ${best} was ${percent(cost)} better.`,
  );
  const sum = mistakes.reduce((total, { cost }) => total + cost, 0);
  return [
    `${name} made ${count(mistakes.length, 'mistake')}, which cost ${percent(sum)} of the chance of winning in all.`,
    ...lines,
  ].join('\n');
}

export async function runReview(
  terminal: Terminal,
  path: string,
  flags: { readonly json?: boolean },
): Promise<void> {
  const saved = await loadSave(terminal, path, FORMAT);
  const names = saved.players ?? ['You'];
  if (names.length > 2)
    throw new Failure(
      `${path}: A review needs a game of exactly two players, and this has ${names.length}.`,
    );
  const people = [...names.keys()].filter((seat) => !isBuiltIn(names[seat]));
  const solution = await lazySolution(terminal, saved.settings)();
  const mistakes = findMistakes(startOf(saved), saved.moves, solution).filter(({ player }) =>
    people.includes(player),
  );
  const reports = people.map((seat) =>
    describe(
      printable(names[seat]),
      mistakes.filter(({ player }) => player === seat),
    ),
  );
  terminal.print(
    `${flags.json ? toJson({ mistakes }) : reports.join('\n\n') || 'Only computers played.'}\n`,
  );
}
