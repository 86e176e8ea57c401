import { replay, type Game, type Move } from '@lab/pig';
import { findMistakes, type Mistake } from '@lab/pig/solver';
import { count, Failure, percent, printable, toJson } from '@lab/support';
import { loadHistory, type HistoryFormat } from '../saves/reading.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { FORMAT, positionsOf, type Settings } from './saving.ts';
import { isBuiltIn, lazySolution } from './strategies.ts';

interface History {
  readonly start: Game;
  readonly moves: readonly Move[];
  /** By seat. The handout's computer has none. */
  readonly names: readonly string[];
}

const HISTORY: HistoryFormat<Settings, Move, History> = {
  save: FORMAT,
  fromSave: (saved) => ({
    start: positionsOf(saved)[0],
    moves: saved.moves,
    names: saved.players ?? ['You'],
  }),
  fromRecord(record) {
    const [start] = replay(record);
    return {
      start,
      moves: record.moves,
      names: start.scores.map((_, seat) => `Player ${seat + 1}`),
    };
  },
};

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
  const { start, moves, names } = await loadHistory(terminal, path, HISTORY);
  if (names.length > 2)
    throw new Failure(
      `${path}: A review needs a game of exactly two players, and this has ${names.length}.`,
    );
  const people = [...names.keys()].filter((seat) => !isBuiltIn(names[seat]));
  const solution = await lazySolution(terminal, start)();
  const mistakes = findMistakes(start, moves, solution).filter(({ player }) =>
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
