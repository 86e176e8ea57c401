import type { Style, Terminal } from '../terminal/terminal.ts';
import type { RuleFlags } from './strategies.ts';

const MAX_ROWS = 20;
const MAX_COLUMNS = 50;
/** What the axis of scores and the legend take, each with its gap. */
const [AXIS_WIDTH, LEGEND_WIDTH] = [6, 21];
const COLOURS: readonly Style[] = ['blue', 'cyan', 'green', 'yellow', 'red'];
const NEVER = '>';

/** Scores from 0, at the smallest round step that needs no more than `most` of them. */
function axis(goal: number, most: number): number[] {
  const step = [1, 2, 4, 5, 10, 20, 25, 50].find((size) => size * most >= goal) ?? goal;
  return Array.from({ length: Math.ceil(goal / step) }, (_, index) => index * step);
}

function roomOn({ columns = Infinity }: Terminal): number {
  return Math.max(1, Math.min(MAX_COLUMNS, columns - AXIS_WIDTH));
}

/** The scores of the rows from the top, and the opponent's of the columns. */
export function axesFor(goal: number, terminal: Terminal): [number[], number[]] {
  return [axis(goal, MAX_ROWS).reverse(), axis(goal, roomOn(terminal))];
}

/** Where each shade starts, so that each covers about as much of the chart as the others. */
function bandsOf(totals: readonly number[]): number[] {
  const sorted = totals.toSorted((a, b) => a - b);
  const starts = COLOURS.flatMap(
    (_, band) => sorted.at(Math.floor((band * sorted.length) / COLOURS.length)) ?? [],
  );
  return [...new Set(starts)];
}

export function drawChart(
  firstHold: readonly (readonly (number | null)[])[],
  flags: RuleFlags & { readonly ascii?: boolean },
  terminal: Terminal,
): string {
  const { paint, columns = Infinity } = terminal;
  const [shades, [side, corner, rule, tick]] = flags.ascii ? ['.:o#@', '|+-+'] : ['·░▒▓█', '┤└─┬'];
  const [scores, opponents] = axesFor(flags.goal, terminal);
  const cellWidth = Math.min(Math.floor(roomOn(terminal) / opponents.length), 5);
  const gridWidth = opponents.length * cellWidth;
  const grid = scores.map((score) => opponents.map((opponent) => firstHold[score][opponent]));
  const totals = grid.flat().filter((total) => total !== null);
  const bands = bandsOf(totals);
  const shade = (total: number | null, width: number): string => {
    if (total === null) return paint('dim', NEVER.repeat(width));
    const band = bands.findLastIndex((start) => start <= total);
    return paint(COLOURS[band], shades[band].repeat(width));
  };

  const ranges = bands.map((start, band) => {
    const end = band + 1 < bands.length ? bands[band + 1] - 1 : Math.max(...totals);
    return `${shade(start, 2)} ${start === end ? start : `${start} to ${end}`}`;
  });
  const legend = [
    'Hold at turn total',
    '',
    `${shade(null, 2)} never: go on`,
    '   to the goal',
    ...ranges.reverse(),
  ];
  const fitsBeside = AXIS_WIDTH + gridWidth + LEGEND_WIDTH <= columns;
  const [beside, below] = fitsBeside ? [legend, []] : [[], ['', ...legend]];
  const rows = Array.from({ length: Math.max(grid.length, beside.length) }, (_, index) => {
    const row = index - Math.max(beside.length - grid.length, 0);
    const drawn =
      row < 0
        ? ' '.repeat(AXIS_WIDTH + gridWidth)
        : `${String(scores[row]).padStart(4)} ${side}${grid[row].map((total) => shade(total, cellWidth)).join('')}`;
    return `${drawn}   ${beside.at(index) ?? ''}`.trimEnd();
  });

  const ticked = opponents.filter((_, column) => column % 5 === 0);
  const span = 5 * cellWidth;
  const ruler = ticked
    .map(() => tick.padEnd(span, rule))
    .join('')
    .slice(0, gridWidth);
  const title = ['Where optimal play first holds', `(${flags.variant}, goal ${flags.goal})`];
  return [
    paint('bold', title.join(title.join(' ').length > columns ? '\n' : ' ')),
    'Your score',
    ...rows,
    `     ${corner}${ruler}`,
    `      ${ticked
      .map((opponent) => String(opponent).padEnd(span))
      .join('')
      .trimEnd()}`,
    "      Opponent's score",
    ...below,
  ].join('\n');
}
