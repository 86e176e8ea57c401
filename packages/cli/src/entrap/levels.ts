import { formatMove, randomMove, type Game, type Move } from '@lab/entrap';

/**
 * Budgets are in nodes, not time, so that a seeded game repeats. Without its slips even the easy
 * level would find the mirror, and never lose.
 */
const LEVELS = {
  easy: { slips: 0.4, nodes: 20 },
  hard: { slips: 0.06, nodes: 10_000 },
  expert: { slips: 0, nodes: undefined },
} as const;

export type Level = 'random' | keyof typeof LEVELS;

export async function computerMove(game: Game, level: Level, random: () => number): Promise<Move> {
  if (level === 'random' || random() < LEVELS[level].slips) return randomMove(game, random);
  const { analyze } = await import('@lab/entrap/engine');
  return analyze(game, { nodes: LEVELS[level].nodes }).move;
}

export async function hint(game: Game): Promise<string> {
  const { analyze } = await import('@lab/entrap/engine');
  const { move, outcome } = analyze(game);
  const outlook = {
    win: ' It wins, whatever the computer does.',
    loss: ' Without a cheat, you lose to perfect play.',
    unknown: '',
  };
  return `Hint: move to ${formatMove(move)}.${outlook[outcome]}`;
}
