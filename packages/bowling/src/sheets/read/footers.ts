// Knows a footer under a label that the vocabulary lacks, by its numbers.
import { show } from '@lab/validate';
import { PERFECT } from '../../rules/stats.ts';
import { cellAt, digitsOf, isTotal, numberOf, type Cells } from '../cells.ts';
import { labelOf, means, NAMING } from '../label.ts';
import { hintsOf } from '../phrases.ts';
import type { Row } from '../rows.ts';
import type { SkipReason } from '../types.ts';
import type { Owner } from './step.ts';

/** Up to this, the numbers in a footer are points won. */
const MOST_POINTS = 10;
/** A team's game is above this, and its opponent's is above this share of it. */
const [DOUBLES, RIVAL] = [200, 0.8];

type Values = readonly number[];

/** What some rows come to, column by column. `extra` is what vacancies and handicaps add. */
class Block {
  /** The rows with a game bowled. */
  rows = 0;
  readonly columns: { pins: number; games: number; high: number; low: number; extra: number }[] =
    [];

  add(values: Values, isBowled: boolean): void {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      const column = (this.columns[at] ??= { pins: 0, games: 0, high: 0, low: PERFECT, extra: 0 });
      if (!isBowled || value === 0) column.extra += value;
      else {
        column.pins += value;
        column.games++;
        column.high = Math.max(column.high, value);
        column.low = Math.min(column.low, value);
      }
    }
    if (isBowled && values.some(Boolean)) this.rows++;
  }

  /** How many of `values` are these sums. Totals too high for games may have a handicap added. */
  sumsIn(values: Values, isHigh: boolean): number {
    if (this.rows === 0) return 0;
    const added = isHigh && values.length > 1 ? Math.max(values[0] - this.columns[0].pins, 0) : 0;
    let sums = 0;
    for (let at = 0; at < values.length; at++) {
      const gap = values[at] - this.columns[at].pins;
      const isSum = gap === added || gap === this.columns[at].extra;
      // One row alone has no sum.
      if (values[at] > 0 && isSum && (this.rows > 1 || gap > 0)) sums++;
    }
    return sums;
  }

  /** Whether `values` are what a label that hints at this kind of footer would have under it. */
  bearsOut(hint: SkipReason, values: Values): boolean {
    const all = (test: (column: Block['columns'][number], value: number) => boolean): boolean =>
      this.rows > 1 && values.every((value, at) => value === 0 || test(this.columns[at], value));
    if (hint === 'subtotal') return all(({ pins, extra }, v) => v === pins || v === pins + extra);
    if (hint === 'average') return all(({ pins, games }, v) => Math.abs(v - pins / games) < 1);
    if (hint === 'summary') return all(({ high, low }, v) => v === high || v === low);
    if (hint === 'handicap') return values.length > 1 && values.every((v) => v === values[0]);
    return hint === 'points' && values.every((value) => value <= MOST_POINTS);
  }
}

/** A row's label is its name. With none, it may be anywhere, but a mere note must not cost a game. */
function labelsOf({ cells }: Row, { name, isWritten }: Owner, areNumbersTelling: boolean): Cells {
  if (isWritten) return [name ?? ''];
  return name === null || areNumbersTelling ? cells.filter((cell) => cell >= 'A') : [];
}

export class Footers {
  private readonly columns: readonly number[];
  private readonly below: () => Row | undefined;
  private readonly all = new Block();
  private team = new Block();
  /** The last footer while it is directly above, with the last subtotal and the handicaps since. */
  private footer: { readonly line: number; readonly sinceSubtotal: Block } | undefined;

  constructor(columns: readonly number[], below: () => Row | undefined) {
    [this.columns, this.below] = [columns, below];
  }

  /** The owner of a row, once its numbers are weighed. */
  judge(row: Row, owner: Owner): Owner {
    const values = this.valuesOf(row.cells);
    const kind = owner.skipReason ?? this.kindOf(values, row, owner);
    const isChance = kind === 'chance';
    this.add(values, row.line, isChance ? undefined : kind);
    if (!isChance) return kind === owner.skipReason ? owner : { ...owner, skipReason: kind };
    const message = `The game at line ${row.line}, of ${show(owner.name ?? 'nobody')}, equals the sum of those above. It was counted; if it is a total, label it Total.`;
    return { ...owner, doubt: { code: 'possible-total', message, line: row.line } };
  }

  startBlock(): void {
    [this.team, this.footer] = [new Block(), undefined];
  }

  /** A blind score counts toward the team's total, whatever letter marks it. */
  private valuesOf(cells: Cells): number[] {
    return this.columns.map((column) => {
      const cell = cellAt(cells, column);
      return numberOf(cell) || digitsOf(cell.replace(/^[abv]|[abv]$/i, '')) || 0;
    });
  }

  private kindOf(values: Values, row: Row, owner: Owner): SkipReason | 'chance' | undefined {
    let games = 0;
    let high = 0;
    for (const value of values) {
      if (value > 0) games++;
      if (value > PERFECT) high++;
    }
    if (games === 0) return undefined;
    const { team, all, footer } = this;
    const isHigh = high === values.length;
    const sums = Math.max(
      team.sumsIn(values, isHigh),
      all.sumsIn(values, isHigh),
      footer?.sinceSubtotal.sumsIn(values, isHigh) ?? 0,
    );
    // One coincidence is no evidence, unless the number is too high for a game.
    if (high > 0 ? sums >= Math.min(games, 2) : sums === games && sums > 1) return 'subtotal';
    const hasFraction = !values.every(Number.isInteger);
    if (hasFraction && [team, all].some((rows) => rows.bearsOut('average', values)))
      return 'average';
    const under = owner.isWritten && footer?.line === row.line - 1 ? owner.name : null;
    if (under && means(labelOf(under.split(' ')[0]), 'opponent')) return 'subtotal';
    const labels = labelsOf(row, owner, values.length > 1 || !values.every(isTotal));
    const place = owner.isWritten ? 'name' : labels.length === 1 ? 'alone' : 'among others';
    for (const label of labels) {
      const kind = hintsOf(label).length > 0 && this.hinted(label, values, row.line, place);
      if (kind) return kind;
    }
    if (footer && values.length > 1) {
      if (this.leadsToTotal(values, footer.sinceSubtotal)) return 'handicap';
      const next = this.below();
      const endsBlock =
        footer.line === row.line - 1 && (next?.line !== row.line + 1 || next.isTextual);
      if (endsBlock && team.bearsOut('points', values)) return 'points';
      // The other team's totals, under its name: more than anyone here bowled, and near this team's.
      const isRival = (value: number, at: number): boolean => {
        const { pins, high } = team.columns[at];
        return pins > DOUBLES && value > high && value > RIVAL * pins;
      };
      if (endsBlock && team.rows > 1 && values.every(isRival)) return 'subtotal';
    }
    return sums === games ? 'chance' : undefined;
  }

  /** The kind of footer that a label's words point to, if the row's place or numbers agree. */
  private hinted(
    text: string,
    values: Values,
    line: number,
    place: 'name' | 'alone' | 'among others',
  ): SkipReason | undefined {
    const [label, hints] = [labelOf(text), hintsOf(text)];
    const isJargon = label.isKnown && label.personal < label.template.split(' ').length;
    const isUnderFooter = this.footer?.line === line - 1 && isJargon && !means(label, ...NAMING);
    if (isUnderFooter || !values.every(isTotal)) return hints.at(0);
    // Equal games are too little to make a handicap of a row that may have a name besides.
    const isTelling = (hint: SkipReason): boolean =>
      (isJargon && (hint !== 'handicap' || place !== 'among others')) ||
      (/ (average|avg)$/.test(label.template) && values.filter(Boolean).length > 1) ||
      (place !== 'name' && hint === 'subtotal');
    return hints.find(
      (hint) =>
        isTelling(hint) && [this.team, this.all].some((rows) => rows.bearsOut(hint, values)),
    );
  }

  /** Whether the next row is the last subtotal plus `values`. */
  private leadsToTotal(values: Values, { columns }: Block): boolean {
    const next = this.valuesOf(this.below()?.cells ?? []);
    return columns.length > 0 && values.every((value, at) => columns[at].pins + value === next[at]);
  }

  private add(values: Values, line: number, kind: SkipReason | undefined): void {
    const isMember = kind === undefined || kind === 'absent';
    if (isMember && this.footer) this.startBlock();
    if (isMember || (kind === 'handicap' && !this.footer)) {
      this.team.add(values, kind === undefined);
      this.all.add(values, kind === undefined);
      return;
    }
    const sinceSubtotal =
      this.footer && kind !== 'subtotal' ? this.footer.sinceSubtotal : new Block();
    if (kind === 'subtotal' || kind === 'handicap') sinceSubtotal.add(values, true);
    this.footer = { line, sinceSubtotal };
  }
}
