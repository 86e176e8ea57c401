// Makes a plan of lines that have no header, each a name and then a game, a ball or totals.
import { FRAMES } from '../../lane.ts';
import { isBall, tokensOf, type Cells } from '../cells.ts';
import { bestLayout } from '../games.ts';
import { isTitle, labelOf, means, whyNoBowler } from '../label.ts';
import { cellsOfLine, holdsGame, isCaption, lineOf, totalsOf } from '../lines.ts';
import type { Settings } from '../options.ts';
import type { LineShape, Plan, Source, Unknown } from '../plan.ts';
import { mostly } from './columns.ts';
import { filled, isTextual } from './header.ts';
import { planOfTable } from './table.ts';

function planOf(lines: LineShape, source: Source): Plan {
  return {
    headings: [],
    lines,
    panels: [{ names: { from: 'columns', columns: [0] }, source, remarks: [] }],
  };
}

export function planOfGameLines(
  body: readonly Cells[],
  { scoring, names, games }: Settings,
): Plan | undefined {
  if (names ?? games) return undefined;
  const lines = body.map(lineOf).filter((line) => line.body !== '');
  const balls = lines.filter((line) => isBall(line.body));
  if (balls.length > FRAMES && 4 * balls.length > 3 * lines.length)
    return planOf({ holds: 'ball' }, { layout: 'ball-rows', balls: [1] });

  const texts = body
    .filter((cells) => holdsGame(lineOf(cells)) && !(filled(cells) >= FRAMES && isTextual(cells)))
    .map((cells) => cellsOfLine(cells, { holds: 'game' }).slice(1, 2));
  const isRolls = mostly(
    texts,
    ([text]) =>
      mostly(tokensOf(text), (token) => /^(\d|10)([.,]0)?$/.test(token)) && !text.includes('|'),
  );
  const layouts = isRolls
    ? (['rolls', 'ball-columns', 'notation'] as const)
    : (['notation', 'rolls', 'ball-columns'] as const);
  // With no game that reads, only marks or a long list show that games were meant.
  const isMeant = texts.some(
    ([text]) => /[X/]/i.test(text) || (isRolls && tokensOf(text).length >= FRAMES),
  );
  const layout =
    bestLayout(
      layouts,
      texts.map((cells) => ({ cells })),
      scoring,
    ) ?? (isMeant ? layouts[0] : undefined);
  const totals = lines.filter((line) => !holdsGame(line) && totalsOf(line).length > 1);
  return layout && texts.length >= totals.length
    ? planOf({ holds: 'game' }, { layout, games: [[1]], total: 2 })
    : undefined;
}

/** The headings of a text table, `Name  Avg  Game 1  Game 2`, if a line has one for each number. */
function headingsIn(line: string, count: number): Cells | undefined {
  const splits = [line.split(/\s{2,}/), line.split(/\s+(?!\d+\b)/), line.split(/\s+/)];
  const headings = splits.find((words) => words.length > count && words.length <= count + 2);
  const known = headings?.filter((heading) => labelOf(heading).meanings.size > 0) ?? [];
  const namesBowler = headings
    ?.slice(0, -count)
    .some((heading) => means(labelOf(heading), 'bowler', 'name'));
  return headings && known.length > 1 && namesBowler
    ? ['Name', ...headings.slice(-count)]
    : undefined;
}

/** @param fewest - How many lines of totals it takes to be sure. */
export function planOfTotalLines(
  body: readonly Cells[],
  fewest: number,
  settings: Settings,
): Plan | Unknown | undefined {
  const lines = body.map(lineOf);
  const isTotals = lines.map(
    (line) =>
      totalsOf(line).length > 0 &&
      !isCaption(line) &&
      !isTitle(line.name) &&
      whyNoBowler(line.name) === null,
  );
  const scored = lines.filter((_, at) => isTotals[at]);
  const isProse = mostly(scored, ({ name }) => name.split(' ').length > 4);
  if (scored.length < fewest || isProse) return undefined;
  const shape = {
    holds: 'totals',
    count: Math.max(...scored.map((line) => totalsOf(line).length)),
  } as const;
  const above = body
    .slice(0, isTotals.indexOf(true))
    .map((cells) => headingsIn(cells.join(' ').trim(), shape.count));
  const rows = body
    .filter((_, at) => isTotals[at])
    .map((cells) => ['', ...cellsOfLine(cells, shape).slice(1)]);
  const headings = above.findLast(Boolean) ?? [];
  const plan = planOfTable(headings, rows, settings);
  if ('cause' in plan) return headings.length > 0 ? plan : undefined;
  const [panel] = plan.panels;
  return {
    headings,
    lines: shape,
    panels: [{ ...panel, names: { from: 'columns', columns: [0] } }],
  };
}
