import { standings, stats, type Game, type Stats } from '@lab/bowling';
import { nameKey } from '../sheets/names.ts';

const SUMS = ['games', 'pinfall', 'strikes', 'strikeChances', 'spares', 'spareChances'] as const;

type Sums = Record<(typeof SUMS)[number] | 'high', number>;

export interface Standing extends Sums {
  readonly rank: number;
  readonly name: string | null;
  readonly average: number;
}

export function keyOf(name: string | null): string | null {
  return name === null ? null : nameKey(name);
}

/** Each bowler's running record, so that a long sheet's games need not be kept. */
export class Roster {
  private readonly records = new Map<string | null, Sums & { name: string | null }>();

  add(name: string | null, game: Game | number): void {
    const one: Stats = stats([game]);
    const key = keyOf(name);
    const record = this.records.get(key);
    if (record) {
      for (const sum of SUMS) record[sum] += one[sum];
      record.high = Math.max(record.high, one.pinfall);
    } else {
      this.records.set(key, { ...one, name, high: one.pinfall });
    }
  }

  /** Best average first. A bowler is named as first spelled. */
  standings(): Standing[] {
    const entries = Array.from(this.records.values(), (record) => ({
      name: record.name ?? '',
      score: Math.floor(record.pinfall / record.games),
      record,
    }));
    return standings(entries).map(({ rank, score, record }) => ({
      ...record,
      rank,
      average: score,
    }));
  }
}
