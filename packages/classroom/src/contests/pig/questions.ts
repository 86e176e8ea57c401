// The lines that a Pig bot is asked: `SCORE OPPONENT TURN_TOTAL`.
import { legalMoves, newGame, play, type Variant } from '@lab/pig';

/** The points that one roll can add, lowest first. */
export function gainsOf(variant: Variant): number[] {
  const start = newGame({ variant });
  const totals = new Set(legalMoves(start).map((roll) => play(start, roll).turnTotal));
  return [...totals].filter((total) => total > 0).sort((a, b) => a - b);
}

export function positionOf(score: number, opponent: number, turnTotal: number): string {
  return `At scores ${score} to ${opponent} with a turn total of ${turnTotal}`;
}
