// The plain rival that the engine is measured against. It shares no code with the engine.
import { toMove, type Game, type Move } from '@lab/entrap';

const WIN = 1000;

class OutOfTime extends Error {}

function stepsFrom(cell: number, diagonals: boolean): number[] {
  return Array.from({ length: 100 }, (_, other) => other).filter((other) => {
    const rows = Math.abs(Math.floor(other / 10) - Math.floor(cell / 10));
    const cols = Math.abs((other % 10) - (cell % 10));
    return (diagonals ? Math.max(rows, cols) : rows + cols) === 1;
  });
}

export const STEPS = {
  king: Array.from({ length: 100 }, (_, cell) => stepsFrom(cell, true)),
  orthogonal: Array.from({ length: 100 }, (_, cell) => stepsFrom(cell, false)),
};

/** Alpha-beta on the cells that each side reaches first, and wall-hugging once they are apart. */
class Baseline {
  private readonly steps: number[][];
  private readonly blocked: Uint8Array;
  private readonly shouldStop: () => boolean;
  private readonly mine = new Uint8Array(100);
  private readonly theirs = new Uint8Array(100);
  private readonly queue = new Uint8Array(100);
  private choice: number;
  private longest = 0;

  constructor(game: Game, me: number, shouldStop: () => boolean) {
    this.steps = STEPS[game.movement];
    this.blocked = Uint8Array.from(game.grid, Number);
    this.shouldStop = shouldStop;
    [this.choice] = this.open(me);
  }

  choose(me: number, rival: number): number {
    try {
      if (this.compare(me, rival).shared) this.deepen(me, rival);
      else this.fill(me, []);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
    return this.choice;
  }

  private open(cell: number): number[] {
    return this.steps[cell].filter((next) => !this.blocked[next]);
  }

  /** Fills in the steps to each cell, with 255 for none, and counts the cells reached. */
  private measure(from: number, distances: Uint8Array): number {
    const { queue, blocked } = this;
    distances.fill(255)[(queue[0] = from)] = 0;
    let end = 1;
    for (let at = 0; at < end; at++) {
      for (const next of this.steps[queue[at]]) {
        if (blocked[next] || distances[next] < 255) continue;
        distances[(queue[end++] = next)] = distances[queue[at]] + 1;
      }
    }
    return end - 1;
  }

  private compare(me: number, rival: number): { lead: number; shared: boolean } {
    const { mine, theirs } = this;
    this.measure(me, mine);
    this.measure(rival, theirs);
    let lead = 0;
    let shared = false;
    for (let cell = 0; cell < 100; cell++) {
      lead += Math.sign(theirs[cell] - mine[cell]);
      shared ||= mine[cell] < 255 && theirs[cell] < 255;
    }
    return { lead, shared };
  }

  private deepen(me: number, rival: number): void {
    for (let depth = 1; depth < 100; depth++) {
      let [best, bestScore] = [this.choice, -Infinity];
      for (const next of new Set([this.choice, ...this.open(me)])) {
        const score = this.after(next, rival, depth, bestScore, Infinity);
        if (score > bestScore) [best, bestScore] = [next, score];
      }
      this.choice = best;
      if (Math.abs(bestScore) >= WIN) return;
    }
  }

  /** The score for the side that has just stepped to `me`. */
  private after(me: number, rival: number, depth: number, alpha: number, beta: number): number {
    if (depth > 1 && this.shouldStop()) throw new OutOfTime();
    this.blocked[me] = 1;
    const replies = this.open(rival);
    let score = Math.min(WIN + depth, beta);
    if (replies.length > 0 && depth === 1) {
      const { lead, shared } = this.compare(me, rival);
      score = shared ? lead : 4 * lead + 2;
    }
    for (const reply of depth > 1 ? replies : []) {
      score = Math.min(score, -this.after(reply, me, depth - 1, -score, -alpha));
      if (score <= alpha) break;
    }
    this.blocked[me] = 0;
    return score;
  }

  private fill(from: number, walk: number[]): void {
    if (walk.length > this.longest) [this.longest, this.choice] = [walk.length, walk[0]];
    const options = this.open(from).map((next) => ({
      next,
      room: this.measure(next, this.mine),
      exits: this.open(next).length,
    }));
    for (const { next, room } of options.sort((a, b) => b.room - a.room || a.exits - b.exits)) {
      if (walk.length + 1 + room <= this.longest) return;
      if (this.longest > 0 && this.shouldStop()) throw new OutOfTime();
      this.blocked[next] = 1;
      this.fill(next, [...walk, next]);
      this.blocked[next] = 0;
    }
  }
}

export function baselineMove(game: Game, shouldStop: () => boolean): Move {
  const cells = [game.player, game.computer].map(({ row, col }) => row * 10 + col);
  const [me, rival] = toMove(game) === 'player' ? cells : cells.reverse();
  const cell = new Baseline(game, me, shouldStop).choose(me, rival);
  return { row: Math.floor(cell / 10), col: cell % 10 };
}
