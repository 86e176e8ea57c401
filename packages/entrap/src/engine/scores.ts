// A score is for the side to move. An estimate is about 100 times the log-odds of winning.

/** Less the number of plies to the end, so that a loser holds out and a winner gets on with it. */
export const WIN = 30_000;

/** Only a proof scores this much, or this little below zero. */
export const PROVEN = 29_000;

export function isProven(score: number): boolean {
  return Math.abs(score) >= PROVEN;
}

/** A score as the other side sees it, one ply earlier. */
export function backUp(score: number): number {
  return isProven(score) ? Math.sign(score) - score : 0 - score;
}
