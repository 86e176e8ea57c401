import { show } from '@lab/validate';
import { BLOCK, BOARDSIZE, cellOf, placeOf, SYMBOLS, TILE } from './board.ts';
import { fail } from './errors.ts';
import type { EPlayer, Game, Side } from './types.ts';

/** The command marks open steps with `+`, territory with `h` and `c`, and ranked steps with `W`, `L` and `*`. */
const FREE = ['.', '+', 'h', 'c', 'W', 'L', '*'];
const BLOCKED = [TILE, BLOCK, SYMBOLS.player, SYMBOLS.computer];

/** Coordinates, spacing, and frames in ASCII or box-drawing characters. */
const DECORATION = /[\d\s|=_\-\u2500-\u257f]/g;
/** In a line like `+-----+`, the `+` is a corner and not a step marker. */
const ASCII_BORDER = /^\s*\+[-=]{2}[-=+]*\s*$/;

function readRows(text: string): string[] {
  const rows = text
    .split(/[\r\n]+/)
    .filter((line) => !ASCII_BORDER.test(line))
    .map((line) => line.replace(DECORATION, ''))
    .filter((row) => row !== '');
  rows.forEach((row, index) => {
    for (const mark of row) {
      if (FREE.includes(mark) || BLOCKED.includes(mark)) continue;
      fail('invalid-board', `Row ${index}: ${show(mark)} is not a cell; use ., #, H or C.`);
    }
    if (row.length !== BOARDSIZE) {
      fail('invalid-board', `Row ${index} has ${row.length} cells, but needs ${BOARDSIZE}.`);
    }
  });
  if (rows.length !== BOARDSIZE) {
    fail('invalid-board', `The board has ${rows.length} rows, but needs ${BOARDSIZE}.`);
  }
  return rows;
}

function findPiece(cells: string, side: Side): EPlayer {
  const symbol = SYMBOLS[side];
  const cell = cells.indexOf(symbol);
  if (cell < 0) fail('invalid-board', `The board needs a capital ${symbol} for the ${side}.`);
  const second = cells.indexOf(symbol, cell + 1);
  if (second >= 0) {
    fail(
      'invalid-board',
      `Row ${placeOf(second).row} has a second ${symbol}; there can be only one.`,
    );
  }
  return { ...placeOf(cell), symbol };
}

/**
 * Reads ten rows of `.` (free), `#` or `■` (blocked), `H` and `C`, for `newGame`. Digits, spaces
 * and frames are ignored and markers are free cells, so the `lab` command's drawing reads back.
 * @throws `invalid-board`, naming the row (counted from 0) and the cause.
 */
export function parseBoard(text: string): Pick<Game, 'grid' | Side> {
  if (typeof text !== 'string') fail('invalid-board', `A board is text, not ${show(text)}.`);
  const cells = readRows(text).join('');
  return {
    grid: Array.from(cells, (mark) => BLOCKED.includes(mark)),
    player: findPiece(cells, 'player'),
    computer: findPiece(cells, 'computer'),
  };
}

/** The board as ten lines of `.`, `#`, `H` and `C`, whatever the pieces' own symbols. */
export function formatBoard(game: Game): string {
  const cells = game.grid.map((blocked): string => (blocked ? TILE : '.'));
  cells[cellOf(game.player)] = SYMBOLS.player;
  cells[cellOf(game.computer)] = SYMBOLS.computer;
  return Array.from({ length: BOARDSIZE }, (_, row) =>
    cells.slice(row * BOARDSIZE, (row + 1) * BOARDSIZE).join(''),
  ).join('\n');
}
