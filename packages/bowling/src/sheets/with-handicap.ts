// Knows games that are listed again with handicap. A title says so, and the numbers bear it out:
// a row's games are all the same amount above those of another row of that bowler's.
import { nameKey } from './bowlers.ts';
import { cellAt, numberOf, pick } from './cells.ts';
import { labelOf, means, meansJust } from './label.ts';
import { obtain } from './maps.ts';
import { EVIDENCE, gameColumnsOf } from './plan.ts';
import type { RowStep } from './read/step.ts';
import type { Row } from './rows.ts';
import type { Sheet } from './types.ts';

/** Only this many rows are compared, so that memory stays bounded. */
const MOST_ROWS = 250_000;

/** A row's first game, and what adding to all its games does not change. */
interface Shape {
  readonly key: string;
  readonly first: number;
  /** How many games besides the first must agree. */
  readonly checks: number;
}

function saysHandicap(title: string): boolean {
  const label = labelOf(title);
  return label.isKnown && meansJust(label, 'handicap', 'score', 'game', 'gameCount', 'period');
}

/** Text alone on its row. A title of handicap may have a remark beside it, such as `90% of 220`. */
function titleIn({ cells, isTextual }: Row): string {
  const [text = '', ...others] = isTextual ? cells.filter(Boolean) : [];
  return others.length === 0 || (others.length === 1 && saysHandicap(text)) ? text : '';
}

function shapeOf({ row, panel, owner }: RowStep): Shape | undefined {
  if (owner.name === null || owner.skipReason || panel.format.layout !== 'totals') return undefined;
  const games = pick(row.cells, gameColumnsOf(panel.format)).map(numberOf);
  const [first = 0, ...others] = games.filter((pins) => pins > 0);
  if (first === 0) return undefined;
  const gaps = games.map((pins) => (pins > 0 ? pins - first : ''));
  const { roles = {} } = panel;
  const week = 'week' in roles ? cellAt(row.cells, roles.week) : '';
  return { key: [nameKey(owner.name), week, ...gaps].join('\n'), first, checks: others.length };
}

/** Follows the titles of one sheet, beginning with its tab's name. */
export class HandicapTitles {
  private readonly place: string;
  private readonly ofTab: string | undefined;
  private current: string | undefined;
  /** Whether the title has others straight under it, such as teams' names, which do not end it. */
  private isOuter = false;
  private above: Row | undefined;

  constructor({ file, sheet = '' }: Sheet) {
    this.place = `${file}\n${sheet}`;
    this.current = this.ofTab = saysHandicap(sheet) ? this.place : undefined;
  }

  see(row: Row): void {
    const { above } = this;
    this.above = row;
    const text = titleIn(row);
    if (text === '') return;
    const isFooter = above?.isTextual === false && above.line === row.line - 1;
    if (saysHandicap(text) && (text.includes(' ') || !isFooter))
      [this.current, this.isOuter] = [`${this.place}\n${row.line}`, false];
    else if (means(labelOf(text), 'scratch', 'handicap')) this.current = undefined;
    else if (above && saysHandicap(titleIn(above))) this.isOuter = true;
    else if (!this.isOuter || means(labelOf(text), 'period')) this.current = this.ofTab;
  }

  mark(step: RowStep): RowStep {
    return this.current === undefined ? step : { ...step, handicapTitle: this.current };
  }
}

/** Compares the rows under such titles with all the others. */
export class Repeats {
  private readonly lowest = new Map<string, number>();
  private readonly confirmed = new Set<string | undefined>();

  constructor(steps: Iterable<RowStep>) {
    const titled = new Map<string, Shape[]>();
    let count = 0;
    for (const step of steps) {
      const shape = shapeOf(step);
      if (!shape) continue;
      if (++count > MOST_ROWS) break;
      if (step.handicapTitle) obtain(titled, step.handicapTitle, () => []).push(shape);
      else if (step.plan.evidence === EVIDENCE.some)
        this.lowest.set(shape.key, Math.min(shape.first, this.lowest.get(shape.key) ?? Infinity));
    }
    // Over new games, or the same ones with nothing added, the title is a division's or a league's.
    for (const [title, all] of titled) {
      // One game is some amount above any lower one, and so shows nothing.
      const shapes = all.filter(({ checks }) => checks > 0);
      const again = shapes.filter((shape) => this.addedTo(shape) >= 0);
      const isAdded = again.some((shape) => this.addedTo(shape) > 0);
      const isNoChance = again.reduce((sum, { checks }) => sum + checks, 0) > 1;
      if (2 * again.length > shapes.length && isAdded && isNoChance) this.confirmed.add(title);
    }
  }

  has(step: RowStep): boolean {
    const shape = this.confirmed.has(step.handicapTitle) ? shapeOf(step) : undefined;
    return shape !== undefined && this.addedTo(shape) >= 0;
  }

  private addedTo({ key, first }: Shape): number {
    return first - (this.lowest.get(key) ?? Infinity);
  }
}
