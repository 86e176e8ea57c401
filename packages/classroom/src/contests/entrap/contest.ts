// Every entry against every other, from the same fair starts.
import {
  act,
  fairStart,
  isOver,
  newGame,
  payoffs,
  seatToMove,
  type Game,
  type Match,
  type Move,
} from '@lab/entrap';
import { seededRandom, type Progress } from '@lab/support';
import { Misconduct } from '../misconduct.ts';
import type { Entrant } from '../bot-program.ts';
import { startPlayer, type BotFlags, type Player } from './bots.ts';

export interface ContestSettings extends BotFlags {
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
  private readonly settings: ContestSettings;
  private readonly starts: readonly Game[];
  private readonly onGame: ((played: Played) => void) | undefined;

  constructor(
    entries: readonly Entrant[],
    settings: ContestSettings,
    onGame?: (played: Played) => void,
  ) {
    const { movement, games, seed } = settings;
    const random = seededRandom(seed);
    this.entries = entries;
    this.settings = settings;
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
        matches.push({ ...pair, wins, losses: this.settings.games - wins });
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
    const { settings, entries } = this;
    const random = seededRandom(settings.seed, 1);
    const entrants = pair.map((entry) =>
      entry === undefined ? { name: 'random' } : entries[entry],
    );
    const names = entrants.map(({ name }) => name);
    const players: Player[] = [];
    try {
      for (const [seat, entry] of pair.entries())
        players.push(await this.blaming(entry, startPlayer(entrants[seat], settings)));
      let [wins, number] = [0, 0];
      for (const [index, start] of this.starts.entries()) {
        for (const firstsSeat of [0, 1]) {
          let game = start;
          const moves: Move[] = [];
          try {
            while (!isOver(game)) {
              const mover = seatToMove(game) === firstsSeat ? 0 : 1;
              const move = await this.blaming(pair[mover], players[mover].move(game, random));
              game = act(game, move).game;
              moves.push(move);
            }
          } finally {
            const seated = firstsSeat === 0 ? names : names.toReversed();
            this.onGame?.({ pair: names, number: ++number, players: seated, start, moves });
          }
          if (payoffs(game)?.[firstsSeat] === 1) wins++;
        }
        progress((index + 1) / this.starts.length);
      }
      return wins;
    } finally {
      await Promise.all(players.map((player) => player.stop()));
    }
  }
}
