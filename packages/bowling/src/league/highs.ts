import type { Score } from '../sheets/types.ts';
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

function offered(
  highs: readonly High[],
  name: string,
  week: string,
  pins: number,
): readonly High[] {
  const isHigh = highs.length < KEPT || pins >= highs[KEPT - 1].pins;
  return isHigh ? withHigh(highs, { name, week, pins }) : highs;
}

/** Keeps the best games and series of teams, or of bowlers, as the weeks go by. */
export class HighsKeeper {
  readonly highs: { -readonly [Kind in keyof Highs]: Highs[Kind] } = {
    game: [],
    series: [],
    handicapGame: [],
    handicapSeries: [],
  };

  /** Takes one series, with the handicap for each game. What was not bowled is passed over. */
  add(
    name: string,
    week: string,
    games: readonly Score[],
    handicapIn: (game: number) => number,
  ): void {
    const best = { game: -1, series: 0, handicapGame: 0, handicapSeries: 0 };
    games.forEach((pins, game) => {
      if (typeof pins !== 'number') return;
      const total = pins + handicapIn(game);
      best.game = Math.max(best.game, pins);
      best.series += pins;
      best.handicapGame = Math.max(best.handicapGame, total);
      best.handicapSeries += total;
    });
    if (best.game < 0) return;
    const { highs } = this;
    highs.game = offered(highs.game, name, week, best.game);
    highs.series = offered(highs.series, name, week, best.series);
    highs.handicapGame = offered(highs.handicapGame, name, week, best.handicapGame);
    highs.handicapSeries = offered(highs.handicapSeries, name, week, best.handicapSeries);
  }
}
