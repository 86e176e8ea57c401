import type { Scoring } from '../../types.ts';
import { cellAt, isBall, type Cells } from '../cells.ts';
import { couldBeName, isTitle, labelOf, means, whyNoBowler } from '../label.ts';
import { cellsOfLine } from '../lines.ts';
import { gameColumnsOf, type Panel, type Plan, type Source } from '../plan.ts';
import { isTextual } from '../recognise/header.ts';
import type { Row, Rows } from '../rows.ts';
import type { Reading } from '../types.ts';
import { BallsReader } from './balls.ts';
import { Owners } from './owners.ts';
import { NO_GAMES, pick, problem, type SourceReader } from './source.ts';
import { StreamReader } from './stream.ts';
import { TotalsReader } from './totals.ts';

function readerFor(source: Source, rows: Rows, scoring: Scoring): SourceReader {
  if (source.layout === 'totals') return new TotalsReader(source, rows);
  return source.layout === 'ball-rows'
    ? new StreamReader(source, scoring)
    : new BallsReader(source, scoring);
}

/** Follows a plan, row by row. */
export class TableReader {
  private readonly plan: Plan;
  private readonly parts: readonly { panel: Panel; owners: Owners; reader: SourceReader }[];
  private readonly gameColumns: readonly number[];
  /** A row with cells past this has probably shifted. */
  private readonly width: number;

  /** @param heading - A name that stood alone above the table. */
  constructor(plan: Plan, rows: Rows, scoring: Scoring, heading: string | undefined) {
    this.plan = plan;
    this.parts = plan.panels.map((panel) => ({
      panel,
      owners: new Owners(panel, panel.names.columns.length === 0 ? heading : undefined),
      reader: readerFor(panel.source, rows, scoring),
    }));
    this.gameColumns = plan.panels.flatMap(({ source }) => gameColumnsOf(source));
    const isOpen = plan.lines !== undefined || plan.headings.length === 0;
    this.width = isOpen
      ? Infinity
      : Math.max(plan.headings.length, ...this.gameColumns.map((column) => column + 1));
  }

  describe(line: number): Reading[] {
    const { headings, panels, lines } = this.plan;
    const named = (columns: readonly number[]): string[] =>
      lines && headings.length === 0
        ? []
        : columns.map((column) => cellAt(headings, column) || `column ${column + 1}`);
    return panels.map(({ names, source, notice }) => {
      const games = gameColumnsOf(source);
      const isMerged = source.layout === 'ball-columns' && source.frames !== undefined;
      const series = source.layout === 'totals' ? source.series : [];
      return {
        kind: 'table',
        line,
        layout: source.layout,
        names: named(names.columns),
        games: named(isMerged ? games.filter((column) => cellAt(headings, column) !== '') : games),
        ...(series.length > 1 && { seriesLength: series[0].games.length }),
        ...(notice !== undefined && { notice }),
      };
    });
  }

  read(given: Row): Reading[] {
    const { lines } = this.plan;
    const row = lines ? { line: given.line, cells: cellsOfLine(given.cells, lines) } : given;
    const { line, cells } = row;
    const subtitle = this.subtitleOf(cells);
    if (subtitle) return [{ kind: 'skipped', line, reason: subtitle }];

    const readings: Reading[] = [];
    let reason: string | undefined;
    let isPending = false;
    for (const { owners, reader } of this.parts) {
      const why = reader.read(row, owners.of(cells), readings);
      isPending ||= why === undefined;
      if (reason === undefined || reason === NO_GAMES) reason = why;
    }
    if (readings.length > 0 && cells.length > this.width && cells.slice(this.width).some(Boolean)) {
      const message = `The row has ${cells.length} cells but the header only ${this.width}, so its columns may have shifted.`;
      return [problem(line, { code: 'invalid-row', message })];
    }
    return readings.length > 0 || isPending
      ? readings
      : [{ kind: 'skipped', line, reason: reason ?? NO_GAMES }];
  }

  finish(): Reading[] {
    return this.parts.flatMap(({ reader }) => reader.finish?.() ?? []);
  }

  /** What kind of row this is, if it only speaks of the rows around it. */
  private subtitleOf(cells: Cells): string | undefined {
    if (cells.length === 0) return 'title';
    if (!isTextual(cells)) return undefined;
    const [first, ...others] = cells.filter(Boolean);
    const isLone = others.length === 0 && !isBall(first);
    if (isLone && (couldBeName(first) || isTitle(first) || !/\d/.test(first)))
      return this.takeHeading(cells, first);
    if (!isSubheader(first, cells, pick(cells, this.gameColumns).filter(Boolean))) return undefined;
    for (const { reader } of this.parts) reader.divide?.();
    return 'title';
  }

  /** Text alone on its row may head the games below it. */
  private takeHeading(cells: Cells, text: string): string {
    const isName = couldBeName(text);
    const excuse = whyNoBowler(text);
    for (const { panel, owners, reader } of this.parts) {
      const { columns } = panel.names;
      const isInNames = columns.some((column) => cellAt(cells, column) === text);
      if (isInNames && !isTitle(text) && (isName || excuse !== null || !this.plan.lines))
        owners.of(cells);
      else if (isName && columns.length === 0) owners.head(text);
      // Whoever the games below belong to, it is not safe to give them to the bowler above.
      else if (!isTitle(text) && excuse === null && (isName || isInNames)) owners.head(null);
      if (!isInNames || !isName || this.plan.lines) reader.divide?.();
    }
    return excuse === 'absent' ? excuse : isName ? 'name alone' : 'title';
  }
}

/** A ruled line, a second row of headings, or a title that runs over several cells. */
function isSubheader(first: string, cells: Cells, inGames: Cells): boolean {
  if (cells.every((cell) => /^(:?[-=_]{3,}:?)?$/.test(cell))) return true;
  if (inGames.length === 0) return false;
  const isHeading = (cell: string): boolean =>
    cell.length > 1 &&
    means(labelOf(cell), 'game', 'frame', 'ball', 'score', 'scratch', 'pins', 'series', 'period');
  const isBallNumbers = inGames.length > 18 && inGames.every((cell) => /^[123]$/.test(cell));
  return (
    isBallNumbers ||
    inGames.every(isHeading) ||
    (isTitle(first) && !inGames.some((cell) => /^\d/.test(cell)))
  );
}
