// A game counts once. Tables are compared by sums of hashes, which no order of rows can change.
import { nameKey } from './bowlers.ts';
import { memo } from './maps.ts';
import type { Reading } from './types.ts';

/** Part of a table is a copy only on this many games, since fewer can repeat by chance. */
const FEWEST_GAMES = 4;
/** Past this many series, a table is known by its sum alone, and memory stays bounded. */
const MOST_SERIES = 50_000;

const hashOf = memo((name) =>
  Array.from(nameKey(name)).reduce((hash, letter) => mix(hash, letter.codePointAt(0) ?? 0), 1),
);

function mix(hash: number, value: number): number {
  const once = Math.imul(hash ^ Math.imul(value + 1, 0x9e3779b1), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 13);
}

/** The names and games of one table. */
export class Fingerprint {
  sum = 0;
  games = 0;
  /** One for each row of several games. */
  readonly series: { readonly sum: number; readonly games: number }[] = [];

  add(row: readonly Reading[]): void {
    let sum = 0;
    let games = 0;
    for (const reading of row) {
      if (reading.kind !== 'game') continue;
      sum += mix(hashOf(reading.name ?? ''), reading.total);
      games++;
    }
    this.sum += sum;
    this.games += games;
    if (games > 1 && this.series.length < MOST_SERIES) this.series.push({ sum, games });
  }
}

interface Origin {
  readonly sheet: number;
  readonly line: number;
}

/** Remembers the tables of some sheets, which are read in order. */
export class Copies {
  private readonly tables = new Map<number, Origin>();
  private readonly series = new Map<number, Origin>();
  private readonly titles: string[] = [];
  private sheet = -1;
  /** Of this sheet's tables so far, which a ranking may put together. */
  private sum = 0;

  get isEmpty(): boolean {
    return this.tables.size === 0;
  }

  /** Begins a sheet. One that is read again is no copy of itself. */
  open(sheet: number, title: string): void {
    for (const seen of sheet > this.sheet ? [] : [this.tables, this.series])
      for (const [sum, origin] of seen) if (origin.sheet >= sheet) seen.delete(sum);
    [this.sheet, this.titles[sheet], this.sum] = [sheet, title, 0];
  }

  /** Where a finished table's games were seen before, and whether it holds nothing else. */
  compare(print: Fingerprint, line: number): { place: string; isCopy: boolean } | undefined {
    if (print.games === 0) return undefined;
    const twin = this.tables.get(print.sum);
    const repeats = print.series.filter(({ sum }) => this.series.has(sum));
    const repeated = repeats.reduce((count, { games }) => count + games, 0);
    const isMostly = repeated >= FEWEST_GAMES && 2 * repeated > print.games;
    const origin = twin ?? (isMostly ? this.series.get(repeats[0].sum) : undefined);
    // In one sheet, a bowler may well score the same in two tables of one game.
    const isCopy = twin
      ? print.games > 1 || twin.sheet !== this.sheet
      : isMostly && repeated === print.games;
    if (!isCopy) this.remember(print, { sheet: this.sheet, line });
    const title = origin?.sheet === this.sheet ? '' : ` of ${this.titles[origin?.sheet ?? 0]}`;
    return origin && { place: `line ${origin.line}${title}`, isCopy };
  }

  private remember(print: Fingerprint, origin: Origin): void {
    this.sum += print.sum;
    for (const sum of [print.sum, this.sum]) this.tables.set(sum, this.tables.get(sum) ?? origin);
    for (const { sum } of print.series.slice(0, MOST_SERIES - this.series.size))
      this.series.set(sum, this.series.get(sum) ?? origin);
  }
}
