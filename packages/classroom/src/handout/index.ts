// The words of the course's program. Graders compare them byte for byte.
import { score, type Game } from '@lab/bowling';

export interface Bowler {
  readonly name: string;
  readonly game: Game;
}

export const NAME_PROMPT = "Enter player's name (done for no more players): ";

export function rollPrompt({ frame, roll }: { frame: number; roll: number }): string {
  return `Enter score for frame ${frame}, roll ${roll}: `;
}

/** What follows the last prompt. In a tie, the bowler entered first is named. */
export function results(bowlers: readonly Bowler[]): string {
  if (bowlers.length === 0) return 'No players were entered.\n';
  const entries = bowlers.map(({ name, game }) => ({ name, score: score(game) }));
  const worst = entries.reduce((low, entry) => (entry.score < low.score ? entry : low));
  const best = entries.reduce((high, entry) => (entry.score > high.score ? entry : high));
  return [
    '',
    ...entries.map((entry) => `${entry.name} scored ${entry.score}.`),
    `${worst.name} did the worst by scoring ${worst.score}.`,
    `${best.name} won the game by scoring ${best.score}.`,
    '',
  ].join('\n');
}
