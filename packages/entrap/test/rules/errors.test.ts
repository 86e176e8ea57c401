// A refusal names what was wrong, and what would have been accepted.
import { fairStart, newGame, parseBoard, parseMove, play } from '@lab/entrap';
import { expect, test } from 'vitest';

const CORNER = { player: { row: 0, col: 0 }, movement: 'orthogonal' };
const blocked = (...cells) => Array.from({ length: 100 }, (_, cell) => cells.includes(cell));
const board = (...rows) => [...rows, ...Array(10 - rows.length).fill('..........')].join('\n');

test.each([
  [null, /^options must be an object, not null/],
  [{ movement: 'queen' }, /^movement must be .*orthogonal.*, not "queen"/],
  [{ computerFirst: 1 }, /^computerFirst must be .*true.*, not 1/],
  [{ player: { row: 10, col: 0 } }, /^player\.row must be .*0 to 9, not 10/],
  [{ computer: { row: 0, col: 10 } }, /^computer\.col must be .*0 to 9, not 10/],
  [{ player: { row: 0, col: 0, symbol: '' } }, /^player\.symbol must be some text, not ""/],
  [{ player: { row: 0, col: 0, symbol: 1 } }, /^player\.symbol must be some text, not 1/],
  [{ player: { row: 7, col: 7 } }, /two different cells, but both are at row 7, column 7/],
  [{ grid: 0 }, /^grid must be an array, not 0/],
  [{ grid: [] }, /^The length of grid must be 100, not 0/],
  [{ grid: blocked().with(3, 1) }, /^grid\[3] must be true or false, not 1/],
  [{ grid: blocked(0), turnCtr: 2 }, /^turnCtr must be .*0 to 1, not 2/],
  [{ grid: blocked(0, 1, 2), turnCtr: 3, cheatCtr: 3 }, /^cheatCtr must be .*0 to 2, not 3/],
  [{ grid: blocked(0, 1, 2), turnCtr: 3, cheatCtr: 2, computerFirst: true }, /0 to 1, not 2/],
])('newGame (%#)', (options, words) => {
  expect(() => newGame(options)).toThrow(words);
});

test.each([
  [CORNER, { row: 1, col: 1 }, /Cell 11 is more than one step away. The open steps are 01, 10\./],
  [CORNER, { row: 7, col: 7 }, /Cell 77 is blocked. The open steps are 01, 10\./],
  [CORNER, { row: 0, col: 10 }, /whole numbers from 0 to 9/],
  [CORNER, { row: 0, col: 1, cheat: 1 }, /whole numbers from 0 to 9/],
  [CORNER, { row: 0, col: 1, jump: true }, /whole numbers from 0 to 9/],
  [CORNER, { row: 1 }, /whole numbers from 0 to 9, not {"row":1}/],
  [{ computerFirst: true }, { row: 0, col: 0, cheat: true }, /Only the player may cheat/],
  [{ ...CORNER, grid: blocked(1, 10) }, { row: 1, col: 1 }, /the player is entrapped/],
])('a move (%#)', (options, move, words) => {
  expect(() => play(newGame(options), move)).toThrow(words);
});

test.each([
  [() => parseMove('x34'), /^"x34" is not a move. Give a row digit and a column digit/],
  [() => parseMove(34), /^34 is not a move/],
  [() => parseBoard(7), /A board is text, not 7/],
  [() => parseBoard(board('HC.......?')), /Row 0: "\?" is not a cell/],
  [() => parseBoard(board('HC')), /Row 0 has 2 cells, but needs 10/],
  [() => parseBoard('HC........'), /has 1 rows, but needs 10/],
  [() => parseBoard(board('H.........')), /needs a capital C for the computer/],
  [() => parseBoard(board('HC........', 'H.........')), /Row 1 has a second H/],
  [() => fairStart(() => 0, null), /^options must be an object/],
  [() => fairStart(() => 0, { movement: 'rook' }), /^movement must be .*, not "rook"/],
])('another call (%#)', (call, words) => {
  expect(call).toThrow(words);
});
