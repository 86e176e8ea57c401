// Makes a plan of lines that have no header, each a name and then a game, a ball or totals.
import { FRAMES } from '../../rules/lane.ts';
import { isBall, tokensOf, type Cells } from '../cells.ts';
import { labelOf, means } from '../label.ts';
import { cellsOfLine, holdsGame, isCaption, lineOf, totalsOf } from '../lines.ts';
import type { Settings } from '../options.ts';
import { whyNoBowler } from '../phrases.ts';
import type { BallsLayout, LineShape, Plan, GameFormat, Unknown } from '../plan.ts';
import type { Row } from '../rows.ts';
import { mostly } from './columns.ts';
import { filled } from './header.ts';
import { planOfTable } from './table.ts';
import { tryPlan, winnerOf } from './trial.ts';

const NAMES = { from: 'columns', columns: [0] } as const;
/** A file is a ball to a line if this share of its lines are. */
const MOSTLY_BALLS = 0.75;

function planOf(lines: LineShape, format: GameFormat): Plan {
  return { headings: [], lines, panels: [{ names: NAMES, format }] };
}

export function planOfGameLines(body: readonly Row[], settings: Settings): Plan | undefined {
  if (settings.names ?? settings.games) return undefined;
  const rows = body.filter(({ cells, isTextual }) => !isTextual || filled(cells) < FRAMES);
  const lines = rows.map(({ cells }) => lineOf(cells)).filter((line) => line.body !== '');
  const balls = lines.filter((line) => isBall(line.body));
  if (balls.length > FRAMES && balls.length > MOSTLY_BALLS * lines.length)
    return planOf({ holds: 'ball' }, { layout: 'ball-rows', balls: [1] });

  const texts = lines.filter(holdsGame).map((line) => line.body);
  const totals = lines.filter((line) => !holdsGame(line) && totalsOf(line).length > 1);
  if (texts.length === 0 || texts.length < totals.length) return undefined;
  const isRoll = (token: string): boolean => /^(\d|10)([.,]0)?$/.test(token);
  const isRolls = mostly(texts, (text) => mostly(tokensOf(text), isRoll) && !text.includes('|'));
  const layouts: BallsLayout[] = isRolls
    ? ['rolls', 'ball-columns', 'notation']
    : ['notation', 'rolls', 'ball-columns'];
  const games = rows.filter(({ cells }) => holdsGame(lineOf(cells)));
  const candidates = layouts.map((layout) => {
    const plan = planOf({ holds: 'game' }, { layout, games: [[1]], total: 2 });
    return { plan, trial: tryPlan(plan, games, settings.scoring) };
  });
  // With no game that reads, only marks or a long list show that games were meant.
  const isMeant = texts.some(
    (text) => /[X/]/i.test(text) || (isRolls && tokensOf(text).length >= FRAMES),
  );
  return winnerOf(candidates.filter(({ trial }) => isMeant || trial.games > 0))?.winner.plan;
}

/** The headings of a text table, `Name  Avg  Game 1  Game 2`, if a line has one for each number. */
function headingsIn(line: string, count: number): Cells | undefined {
  const splits = [line.split(/\s{2,}/), line.split(/\s+(?!\d+\b)/), line.split(/\s+/)];
  const headings = splits.find(({ length }) => length > count && length <= count + 2) ?? [];
  const labels = headings.map(labelOf);
  const namesBowler = labels.slice(0, -count).some((label) => means(label, 'bowler', 'name'));
  const isKnown = labels.slice(-count).some(({ meanings }) => meanings.size > 0);
  return namesBowler && isKnown ? ['Name', ...headings.slice(-count)] : undefined;
}

/** @param fewest - How many lines of totals it takes to be sure. */
export function planOfTotalLines(
  body: readonly Row[],
  fewest: number,
  settings: Settings,
): Plan | Unknown | undefined {
  const scored = body
    .map((row, at) => ({ row, at, line: lineOf(row.cells) }))
    .filter(({ line }) => totalsOf(line).length > 0 && !isCaption(line) && !whyNoBowler(line.name));
  const isProse = mostly(
    scored,
    ({ line }) => line.name.split(' ').length > 4 && / \p{Ll}\S*$/u.test(line.name),
  );
  if (scored.length < fewest || isProse) return undefined;
  const count = Math.max(...scored.map(({ line }) => totalsOf(line).length));
  const lines = { holds: 'totals', count } as const;
  const above = body
    .slice(0, scored[0].at)
    .map(({ cells }) => headingsIn(cells.join(' ').trim(), count));
  const headings = above.findLast(Boolean) ?? [];
  const rows = scored.map(({ row }) => ({
    ...row,
    cells: cellsOfLine(row.cells, lines).with(0, ''),
    isTextual: false,
  }));
  const plan = planOfTable(headings, rows, settings);
  if ('cause' in plan) return headings.length > 0 ? plan : undefined;
  return { headings, lines, panels: [{ ...plan.panels[0], names: NAMES }] };
}
