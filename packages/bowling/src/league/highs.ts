import type { High, Highs } from './types.ts';

const KEPT = 3;

/** Best first; then whoever got there first; then by name, so that no order of rows matters. */
function withHigh(highs: readonly High[], high: High): readonly High[] {
  if (highs.some(({ name, pins }) => name === high.name && pins >= high.pins)) return highs;
  const others = highs.filter(({ name }) => name !== high.name);
  const isAhead = ({ pins, week, name }: High): boolean =>
    pins > high.pins || (pins === high.pins && (week !== high.week || name < high.name));
  return others.toSpliced(others.filter(isAhead).length, 0, high).slice(0, KEPT);
}

/** Keeps the best games and series of teams, or of bowlers, as the weeks go by. */
export class HighsKeeper {
  readonly highs: { -readonly [Kind in keyof Highs]: Highs[Kind] } = {
    game: [],
    series: [],
    handicapGame: [],
    handicapSeries: [],
  };

  /** Takes the games of one series, scratch and with handicap. */
  add(
    name: string,
    week: string,
    scratch: readonly number[],
    handicapped: readonly number[],
  ): void {
    if (scratch.length === 0) return;
    const sum = (games: readonly number[]): number => games.reduce((all, pins) => all + pins, 0);
    const best = (games: readonly number[]): number =>
      games.reduce((high, pins) => Math.max(high, pins));
    this.offer('game', name, week, best(scratch));
    this.offer('series', name, week, sum(scratch));
    this.offer('handicapGame', name, week, best(handicapped));
    this.offer('handicapSeries', name, week, sum(handicapped));
  }

  private offer(kind: keyof Highs, name: string, week: string, pins: number): void {
    const highs = this.highs[kind];
    if (highs.length < KEPT || pins >= highs[KEPT - 1].pins)
      this.highs[kind] = withHigh(highs, { name, week, pins });
  }
}
