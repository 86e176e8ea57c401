import type { Scoring } from '../../rules/types.ts';
import { isText, pick } from '../cells.ts';
import { cellsOfLine } from '../lines.ts';
import { gameColumnsOf, type Panel, type Plan, type GameFormat } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading } from '../types.ts';
import { BallsReader } from './balls.ts';
import { RowKinds } from './kinds.ts';
import { problem, skipped, type RowStep, type GamesReader } from './step.ts';
import { StreamReader } from './stream.ts';
import { totalsReader } from './totals.ts';

interface Part {
  readonly panel: Panel;
  readonly games: readonly number[];
  readonly kinds: RowKinds;
  readonly reader: GamesReader;
}

function readerFor(format: GameFormat, scoring: Scoring): GamesReader {
  if (format.layout === 'totals') return totalsReader(format);
  if (format.layout === 'ball-rows') return new StreamReader(format, scoring);
  return new BallsReader(format, scoring);
}

const isBareSkip = ({ readings: [first] }: RowStep): boolean =>
  (first as Reading | undefined)?.kind === 'skipped' && !('name' in first);

/** Follows a plan, row by row. */
export class TableReader {
  readonly plan: Plan;
  private readonly parts: readonly Part[];
  /** A row with cells past this has probably shifted. */
  private readonly width: number;

  /** @param below - Gives the row after the one being read. */
  constructor(plan: Plan, scoring: Scoring, below: () => Row | undefined, heading?: string) {
    this.plan = plan;
    this.parts = plan.panels.map((panel) => ({
      panel,
      games: gameColumnsOf(panel.format),
      kinds: new RowKinds(plan, panel, () => this.shaped(below()), heading),
      reader: readerFor(panel.format, scoring),
    }));
    const last = Math.max(...this.parts.flatMap(({ games }) => games));
    const isOpen = plan.lines !== undefined || plan.headings.length === 0;
    this.width = isOpen ? Infinity : Math.max(plan.headings.length, last + 1);
  }

  /** One step for each panel. */
  read(given: Row): RowStep[] {
    const row = this.shaped(given);
    const steps = this.parts.map((part) => this.readPart(part, row));
    if (steps.length === 1) return steps;
    // Where each bowler has a column, one's average may be whole, but the others' give the row away.
    if (
      steps.some(
        ({ panel, owner }) => panel.names.from === 'heading' && owner.skipReason === 'average',
      )
    )
      for (const step of steps) step.readings = [skipped(row.line, 'average')];
    // A row is skipped once, and not for a panel that is merely shorter than the next.
    const isEmpty = ({ readings: [first] }: RowStep): boolean =>
      first.kind === 'skipped' && first.reason === 'no games';
    const kept = steps.every(isBareSkip) && (steps.find((step) => !isEmpty(step)) ?? steps[0]);
    for (const step of steps) if (step !== kept && isBareSkip(step)) step.readings = [];
    return steps;
  }

  finish(): Reading[] {
    return this.parts.flatMap(({ reader }) => reader.finish?.() ?? []);
  }

  private shaped<T extends Row | undefined>(row: T): T {
    if (!row || !this.plan.lines) return row;
    const cells = cellsOfLine(row.cells, this.plan.lines);
    return { ...row, cells, isTextual: cells.length < 2 };
  }

  private readPart({ panel, games, kinds, reader }: Part, row: Row): RowStep {
    const { line, cells } = row;
    const owner = kinds.of(row);
    const readings: Reading[] = [];
    const reason = reader.read(row, owner, readings);
    const isLost = owner.fault !== undefined && (reason === undefined || reason === 'absent');
    const message =
      (readings.length > 0 || isLost) && (owner.fault ?? row.fault ?? this.overflow(row));
    const step = { row, plan: this.plan, panel, owner, readings };
    if (message) return { ...step, readings: [problem(line, { code: 'invalid-row', message })] };
    if (reason && readings.length === 0) {
      const isTold =
        reason !== 'running totals' && reason !== 'after a fault' && owner.name !== null;
      const isNamed = isTold && (owner.isWritten || reason === 'absent');
      const hasScores = isNamed && pick(cells, games).some((cell) => /[1-9]|^X/i.test(cell));
      readings.push({ kind: 'skipped', line, reason, ...(hasScores && { name: owner.name }) });
    }
    return step;
  }

  /** A note may follow the last number, but anything else past the header means a shift. */
  private overflow({ cells }: Row): string | undefined {
    if (cells.length <= this.width) return undefined;
    const extra = cells.slice(this.width).filter(Boolean);
    const isNote =
      extra.every((cell) => cell.length > 2 && isText(cell)) && !isText(cells[this.width - 1]);
    if (extra.length === 0 || isNote) return undefined;
    return `The row has ${cells.length} cells but the header only ${this.width}, so its columns may have shifted.`;
  }
}
