import { cellAt } from './cells.ts';
import { Fingerprint, type Copies } from './copies.ts';
import { gameColumnsOf, headingOf, type Panel, type Plan } from './plan.ts';
import type { RowStep, Step } from './read/step.ts';
import type { TableReader } from './read/table.ts';
import { SAMPLE_ROWS, type Row } from './rows.ts';
import type { Notice, Reading } from './types.ts';

/** A table that could be a copy is held back until its end, or until it has this many cells. */
const MOST_HELD = 100_000;
const MOST_DOUBTS = 10;

function describe(plan: Plan, { names, format }: Panel, line: number): Reading & { kind: 'table' } {
  const { headings, lines } = plan;
  const named = (columns: readonly number[]): string[] =>
    lines && headings.length === 0 ? [] : columns.map((column) => headingOf(plan, column));
  const isMerged = format.layout === 'ball-columns' && format.frames !== undefined;
  const games = gameColumnsOf(format).filter((column) => !isMerged || cellAt(headings, column));
  const series = format.layout === 'totals' ? format.series : [];
  const table = { layout: format.layout, names: named(names.columns), games: named(games) };
  const length = series.length > 1 && { seriesLength: series[0].games.length };
  return { kind: 'table', line, ...table, ...length };
}

function skipAsCopy(step: RowStep): void {
  const { row, owner } = step;
  const others = step.readings.filter(({ kind }) => kind === 'problem');
  const hasGames = step.readings.some(({ kind }) => kind === 'game');
  const name = hasGames && owner.name !== null && { name: owner.name };
  step.readings = [{ kind: 'skipped', line: row.line, reason: 'copy', ...name }, ...others];
}

/** Holds a table's rows back, so that its doubts come before its games, and a copy gives none. */
export class HeldTable {
  private readonly reader: TableReader;
  private readonly copies: Copies;
  private readonly line: number;
  private readonly parts: { panel: Panel; print: Fingerprint; doubts: Notice[]; told: number }[];
  private steps: RowStep[] = [];
  /** The cells that may still be held. */
  private room: number;
  private isWhole = true;

  constructor(reader: TableReader, line: number, copies: Copies) {
    [this.reader, this.line, this.copies] = [reader, line, copies];
    this.parts = reader.plan.panels.map((panel) => {
      return { panel, print: new Fingerprint(), doubts: [...(panel.doubts ?? [])], told: -1 };
    });
    this.room = copies.isEmpty && this.parts.length === 1 ? 0 : MOST_HELD;
  }

  /** Reads a row, and gives the steps that need be held no longer. */
  add(row: Row, sift: (step: RowStep) => RowStep): Step[] | undefined {
    this.reader.read(row).forEach((read, at) => {
      const step = sift(read);
      const { print, doubts } = this.parts[at];
      print.add(step.readings);
      if (step.owner.doubt && doubts.length < MOST_DOUBTS) doubts.push(step.owner.doubt);
      this.steps.push(step);
    });
    this.room -= row.cells.length;
    return this.room < 0 && this.steps.length >= SAMPLE_ROWS ? this.release() : undefined;
  }

  close(): Step[] {
    for (const { panel, print, doubts } of this.parts) {
      const seen = this.copies.compare(print, this.line);
      if (!seen) continue;
      const isSkipped = seen.isCopy && this.isWhole;
      if (isSkipped) this.steps.filter((step) => step.panel === panel).forEach(skipAsCopy);
      const repeats = `The table at line ${this.line} repeats games from the one at ${seen.place}`;
      const outcome = isSkipped
        ? 'so it was not counted'
        : 'and they were counted again. If it is a copy, leave it out';
      const code = isSkipped ? 'copy-skipped' : 'copy-counted';
      doubts.push({ code, message: `${repeats}, ${outcome}.`, line: this.line });
    }
    return [...this.release(), { readings: this.reader.finish() }];
  }

  private release(): Step[] {
    const news = this.parts.filter(({ doubts, told }) => doubts.length > told);
    const readings = news.map((part) => {
      part.told = part.doubts.length;
      const table = describe(this.reader.plan, part.panel, this.line);
      const notice = part.doubts.map(({ message }) => message).join(' ');
      return notice === '' ? table : { ...table, doubts: [...part.doubts], notice };
    });
    const steps = [{ readings }, ...this.steps];
    [this.steps, this.isWhole] = [[], false];
    return steps;
  }
}
