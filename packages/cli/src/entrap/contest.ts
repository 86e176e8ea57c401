// Every entry against every other, from the same fair starts.
import {
  fairStart,
  isOver,
  newGame,
  play,
  toMove,
  winner,
  type Game,
  type Match,
  type Move,
} from '@lab/entrap';
import { seededRandom } from '../options/chance.ts';
import { Misconduct } from '../programs/bot.ts';
import type { Entrant } from '../programs/entries.ts';
import type { Progress } from '../terminal/terminal.ts';
import { startPlayer, type BotFlags, type Player } from './bots.ts';

export interface Terms extends BotFlags {
  readonly games: number;
  readonly seed: number;
}

/** A game as far as it went, which is to its end unless a player was disqualified. */
export interface Played {
  /** The pair's names, in the order that they entered. */
  readonly pair: readonly string[];
  /** Counts the pair's games from 1. */
  readonly number: number;
  /** The same names, with `H` first. */
  readonly players: readonly string[];
  readonly start: Game;
  readonly moves: readonly Move[];
}

export class Contest {
  /** By entry. */
  readonly disqualified = new Map<number, Misconduct>();
  private readonly entries: readonly Entrant[];
  private readonly terms: Terms;
  private readonly starts: readonly Game[];
  private readonly onGame: ((played: Played) => void) | undefined;

  constructor(entries: readonly Entrant[], terms: Terms, onGame?: (played: Played) => void) {
    const { movement, games, seed } = terms;
    const random = seededRandom(seed);
    this.entries = entries;
    this.terms = terms;
    this.onGame = onGame;
    this.starts = Array.from({ length: games / 2 }, () =>
      newGame({ movement, ...fairStart(random, { movement }) }),
    );
  }

  /** The matches between the entries that were not disqualified, each named by its index. */
  async play(progress: Progress): Promise<Match<number>[]> {
    const all = [...this.entries.keys()];
    const pairs = all.flatMap((a) => all.slice(a + 1).map((b) => ({ a, b })));
    const isIn = ({ a, b }: { a: number; b: number }): boolean =>
      !this.disqualified.has(a) && !this.disqualified.has(b);
    const matches: Match<number>[] = [];
    for (const [done, pair] of pairs.entries()) {
      if (!isIn(pair)) continue;
      const wins = await this.playPair([pair.a, pair.b], (part) => {
        progress((done + part) / pairs.length);
      }).catch(Misconduct.caught);
      if (typeof wins === 'number')
        matches.push({ ...pair, wins, losses: this.terms.games - wins });
    }
    // An entry whose rivals all failed first has not had to show that it can play.
    const untried = all.filter(
      (entry) =>
        !this.disqualified.has(entry) && !matches.some(({ a, b }) => a === entry || b === entry),
    );
    for (const entry of untried)
      await this.playPair([entry, undefined], () => undefined).catch(Misconduct.caught);
    return matches.filter(isIn);
  }

  private blaming<T>(entry: number | undefined, action: Promise<T>): Promise<T> {
    return action.catch((error: unknown) => {
      if (error instanceof Misconduct && entry !== undefined) this.disqualified.set(entry, error);
      throw error;
    });
  }

  /**
   * The games that the first of a pair wins. No entry stands for the random level. Each pair has its
   * own processes and its own chance, so its result does not depend on who else entered.
   */
  private async playPair(
    pair: readonly (number | undefined)[],
    progress: Progress,
  ): Promise<number> {
    const { terms, entries } = this;
    const random = seededRandom(terms.seed, 1);
    const entrants = pair.map((entry) =>
      entry === undefined ? { name: 'random' } : entries[entry],
    );
    const names = entrants.map(({ name }) => name);
    const players: Player[] = [];
    try {
      for (const [seat, entry] of pair.entries())
        players.push(await this.blaming(entry, startPlayer(entrants[seat], terms)));
      let [wins, number] = [0, 0];
      for (const [index, start] of this.starts.entries()) {
        for (const firstsSide of ['player', 'computer']) {
          let game = start;
          const moves: Move[] = [];
          try {
            while (!isOver(game)) {
              const mover = toMove(game) === firstsSide ? 0 : 1;
              const move = await this.blaming(pair[mover], players[mover].move(game, random));
              game = play(game, move);
              moves.push(move);
            }
          } finally {
            const seated = firstsSide === 'player' ? names : names.toReversed();
            this.onGame?.({ pair: names, number: ++number, players: seated, start, moves });
          }
          if (winner(game) === firstsSide) wins++;
        }
        progress((index + 1) / this.starts.length);
      }
      return wins;
    } finally {
      for (const player of players) player.stop();
    }
  }
}
