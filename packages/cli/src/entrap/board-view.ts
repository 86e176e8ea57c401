import { BLOCK, BOARDSIZE, formatBoard, legalMoves, territory, TILE, type Game } from '@lab/entrap';
import type { RankedMove } from '@lab/entrap/engine';
import type { Paint, Style } from '../terminal/terminal.ts';

export interface Look {
  readonly ascii: boolean;
  readonly paint: Paint;
}

const STYLES: Readonly<Record<string, Style>> = {
  H: ['bold', 'cyan'],
  C: ['bold', 'magenta'],
  h: 'cyan',
  c: 'magenta',
  '+': ['bold', 'green'],
  '*': ['bold', 'yellow'],
  W: ['bold', 'green'],
  L: ['bold', 'red'],
  '.': 'dim',
  [TILE]: 'gray',
};

export function drawCell(mark: string, { ascii, paint }: Look): string {
  return paint(STYLES[mark], mark === TILE && !ascii ? BLOCK : mark);
}

/** The board in a frame, with `markFree` choosing each free cell's marker. `parseBoard` reads it. */
function drawBoard(game: Game, look: Look, markFree: (row: number, col: number) => string): string {
  const [side, rule, ...corners] = look.ascii ? '|-++++' : '│─┌┐└┘';
  const digits = `    ${Array.from({ length: BOARDSIZE }, (_, col) => col).join(' ')}`;
  const border = (left: string, right: string): string =>
    `  ${left}${rule.repeat(2 * BOARDSIZE + 1)}${right}`;
  const rows = formatBoard(game)
    .split('\n')
    .map((marks, row) => {
      const cells = Array.from(marks, (mark, col) => (mark === '.' ? markFree(row, col) : mark));
      return `${row} ${side} ${cells.map((mark) => drawCell(mark, look)).join(' ')} ${side} ${row}`;
    });
  return [
    digits,
    border(corners[0], corners[1]),
    ...rows,
    border(corners[2], corners[3]),
    digits,
  ].join('\n');
}

/** The board with the open steps marked. */
export function drawSteps(game: Game, look: Look): string {
  const steps = legalMoves(game);
  return drawBoard(game, look, (row, col) =>
    steps.some((step) => step.row === row && step.col === col) ? '+' : '.',
  );
}

/** A proven step is `W` or `L`. An unproven one is `+`, or `*` if it is the best. */
export function markOf({ outcome }: RankedMove, index: number): string {
  return { win: 'W', loss: 'L', unknown: index === 0 ? '*' : '+' }[outcome];
}

/** The board with each open step marked by how good it is. */
export function drawRanking(game: Game, ranked: readonly RankedMove[], look: Look): string {
  return drawBoard(game, look, (row, col) => {
    const index = ranked.findIndex(({ move }) => move.row === row && move.col === col);
    return index < 0 ? '.' : markOf(ranked[index], index);
  });
}

/** The board with each free cell marked by the side that reaches it first. */
export function drawTerritory(game: Game, look: Look): string {
  const marks = territory(game).map((owner) =>
    owner ? { player: 'h', computer: 'c' }[owner] : '.',
  );
  return drawBoard(game, look, (row, col) => marks[row * BOARDSIZE + col]);
}
