// Knows games that are listed again. A title says so, and the other rows must bear it out.
import { nameKey } from './bowlers.ts';
import { cellAt, isText, isTotal, numberOf, pick } from './cells.ts';
import { obtain } from './maps.ts';
import { EVIDENCE, gameColumnsOf } from './plan.ts';
import type { Listing, RowStep } from './read/step.ts';

/** Only this many rows are compared, so that memory stays bounded. */
const MOST_ROWS = 250_000;

interface Shape {
  readonly bowler: string;
  readonly week: string;
  readonly bowled: readonly number[];
  /** All that stays the same when a handicap is added to each game. */
  readonly key: string;
  readonly isSeries: boolean;
}

function shapeOf({ row, panel, owner }: RowStep): Shape | undefined {
  if (owner.name === null || owner.skipReason || panel.format.layout !== 'totals') return undefined;
  const games = pick(row.cells, gameColumnsOf(panel.format)).map(numberOf);
  const bowled = games.filter((pins) => pins > 0);
  if (bowled.length === 0) return undefined;
  // A ranking that has no header of its own puts a place where the table has the name.
  const name = isText(owner.name) ? owner.name : (row.cells.find(isText) ?? owner.name);
  const [bowler, first] = [nameKey(name), bowled[0]];
  const gaps = games.map((pins) => (pins > 0 ? pins - first : ''));
  const { roles = {} } = panel;
  const week = 'week' in roles ? cellAt(row.cells, roles.week) : '';
  const key = [bowler, week, ...gaps].join('\n');
  const isSeries = bowled.filter(isTotal).length > 1;
  return { bowler, week, bowled, key, isSeries };
}

const isMost = <T>(all: readonly T[], test: (one: T) => boolean): boolean =>
  2 * all.filter(test).length > all.length;

/** Compares the rows under such titles with all the others. */
export class Repeats {
  /** The other rows' games and series: for each bowler, and for each of a bowler's weeks. */
  private readonly scores = new Map<string, { all: Set<number>; best: number }>();
  /** The other rows of each shape: how many there are, and their lowest first game. */
  private readonly others = new Map<string, { count: number; lowest: number }>();
  private readonly confirmed = new Set<string>();

  constructor(steps: Iterable<RowStep>) {
    const lists = new Map<Listing, Shape[]>();
    let count = 0;
    for (const step of steps) {
      const [shape, { listing }] = [shapeOf(step), step];
      if (!shape) continue;
      if (++count > MOST_ROWS) break;
      if (listing) obtain(lists, listing, () => []).push(shape);
      if (step.plan.evidence !== EVIDENCE.some) continue;
      if (listing?.kind !== 'summary' || shape.isSeries) this.addScores(shape);
      if (listing?.kind !== 'handicap') this.addOther(shape);
    }
    for (const [{ kind, isPlain, place }, shapes] of lists) {
      const isBorneOut =
        kind === 'handicap'
          ? this.hasHandicapAdded(shapes, isPlain)
          : this.isListOfHighs(shapes, isPlain);
      if (isBorneOut) this.confirmed.add(place);
    }
  }

  has(step: RowStep): boolean {
    const { listing } = step;
    const shape = listing && this.confirmed.has(listing.place) && shapeOf(step);
    if (!shape) return false;
    return listing.kind === 'handicap' ? this.addedTo(shape) >= 0 : !shape.isSeries;
  }

  private addScores({ bowler, week, bowled }: Shape): void {
    const series = bowled.reduce((sum, pins) => sum + pins);
    for (const key of [`${bowler}\n`, `${bowler}\n${week}`]) {
      const scores = obtain(this.scores, key, () => ({ all: new Set<number>(), best: 0 }));
      for (const pins of [...bowled, series]) scores.all.add(pins);
      scores.best = Math.max(scores.best, ...bowled.filter(isTotal));
    }
  }

  private addOther({ key, bowled: [first] }: Shape): void {
    const others = obtain(this.others, key, () => ({ count: 0, lowest: first }));
    others.count++;
    others.lowest = Math.min(others.lowest, first);
  }

  /** Under a plain title a high may be from a week that the sheet lacks. Under another, none may be new. */
  private isListOfHighs(shapes: readonly Shape[], isPlain: boolean): boolean {
    const isKnown = ({ bowler }: Shape): boolean => this.scores.has(`${bowler}\n`);
    const isHigh = ({ bowler, week, bowled: [pins], isSeries }: Shape): boolean => {
      const others = this.scores.get(`${bowler}\n${week}`);
      if (isSeries || !others) return false;
      return others.all.has(pins) || !isTotal(pins) || (isPlain && pins > others.best);
    };
    return isMost(shapes, isHigh) && (isPlain || shapes.filter(isKnown).every(isHigh));
  }

  /** Over new games, or the same ones with nothing added, the title is a division's or a league's. */
  private hasHandicapAdded(all: readonly Shape[], isPlain: boolean): boolean {
    const isAgain = (shape: Shape): boolean => this.addedTo(shape) >= 0;
    const isAdded = (shape: Shape): boolean => this.addedTo(shape) > 0;
    const series = all.filter(({ bowled }) => bowled.length > 1);
    // One game is some amount above any lower one, so each must pair off with its bowler's only game.
    const hasTwin = (shape: Shape): boolean =>
      isAgain(shape) && this.others.get(shape.key)?.count === 1;
    if (series.length === 0) {
      const areApart = new Set(all.map(({ key }) => key)).size === all.length;
      return isPlain && all.length > 1 && areApart && all.every(hasTwin) && all.some(isAdded);
    }
    // Each game besides a row's first is a check.
    const checks = series.filter(isAgain).reduce((sum, { bowled }) => sum + bowled.length - 1, 0);
    return checks > 1 && isMost(series, isAgain) && series.some(isAdded);
  }

  private addedTo({ key, bowled: [first] }: Shape): number {
    return first - (this.others.get(key)?.lowest ?? Infinity);
  }
}
