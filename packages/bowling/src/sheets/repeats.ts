// Knows games that are listed again. A title says so, and the other rows must bear it out.
import { nameKey } from './bowlers.ts';
import { cellAt, isText, isTotal, numberOf, pick } from './cells.ts';
import { obtain } from './maps.ts';
import { EVIDENCE, gameColumnsOf } from './plan.ts';
import type { RowStep } from './read/step.ts';

/** Only this many rows are compared, so that memory stays bounded. */
const MOST_ROWS = 250_000;

interface Shape {
  readonly bowler: string;
  /** All that stays the same when a handicap is added to each game. */
  readonly key: string;
  readonly first: number;
  /** How many games besides the first must agree. */
  readonly checks: number;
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
  return { bowler, key, first, checks: bowled.length - 1, isSeries };
}

const isMost = <T>(all: readonly T[], test: (one: T) => boolean): boolean =>
  2 * all.filter(test).length > all.length;

/** Compares the rows under such titles with all the others. */
export class Repeats {
  private readonly bowlers = new Set<string>();
  /** The other rows of each shape: how many there are, and their lowest first game. */
  private readonly others = new Map<string, { count: number; lowest: number }>();
  private readonly confirmed = new Set<string>();

  constructor(steps: Iterable<RowStep>) {
    const lists = { handicap: new Map<string, Shape[]>(), summary: new Map<string, Shape[]>() };
    let count = 0;
    for (const step of steps) {
      const [shape, { listing }] = [shapeOf(step), step];
      if (!shape) continue;
      if (++count > MOST_ROWS) break;
      if (listing) obtain(lists[listing.kind], listing.place, () => []).push(shape);
      if (step.plan.evidence !== EVIDENCE.some) continue;
      if (listing?.kind !== 'summary' || shape.isSeries) this.bowlers.add(shape.bowler);
      if (listing?.kind !== 'handicap') this.addOther(shape);
    }
    for (const [place, shapes] of lists.handicap)
      if (this.hasHandicapAdded(shapes)) this.confirmed.add(place);
    for (const [place, shapes] of lists.summary)
      if (this.isListOfHighs(shapes)) this.confirmed.add(place);
  }

  has(step: RowStep): boolean {
    const { listing } = step;
    const shape = listing && this.confirmed.has(listing.place) && shapeOf(step);
    if (!shape) return false;
    return listing.kind === 'handicap' ? this.addedTo(shape) >= 0 : !shape.isSeries;
  }

  private addOther({ key, first }: Shape): void {
    const others = obtain(this.others, key, () => ({ count: 0, lowest: first }));
    others.count++;
    others.lowest = Math.min(others.lowest, first);
  }

  /** A high may be from a week that the sheet lacks, so only the names can be compared. */
  private isListOfHighs(shapes: readonly Shape[]): boolean {
    return isMost(shapes, ({ bowler, isSeries }) => !isSeries && this.bowlers.has(bowler));
  }

  /** Over new games, or the same ones with nothing added, the title is a division's or a league's. */
  private hasHandicapAdded(all: readonly Shape[]): boolean {
    const isAgain = (shape: Shape): boolean => this.addedTo(shape) >= 0;
    const isAdded = (shape: Shape): boolean => this.addedTo(shape) > 0;
    const series = all.filter(({ checks }) => checks > 0);
    // One game is some amount above any lower one, so each must pair off with its bowler's only game.
    const hasTwin = (shape: Shape): boolean =>
      isAgain(shape) && this.others.get(shape.key)?.count === 1;
    if (series.length === 0) {
      const areApart = new Set(all.map(({ key }) => key)).size === all.length;
      return all.length > 1 && areApart && all.every(hasTwin) && all.some(isAdded);
    }
    const checks = series.filter(isAgain).reduce((sum, shape) => sum + shape.checks, 0);
    return checks > 1 && isMost(series, isAgain) && series.some(isAdded);
  }

  private addedTo({ key, first }: Shape): number {
    return first - (this.others.get(key)?.lowest ?? Infinity);
  }
}
