import * as entrap from '@lab/entrap';
import { games } from '@lab/entrap/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const { check, isOver, legalMoves, newGame, play, toMove, winner } = entrap;
const at = (row, col) => ({ row, col });
const jump = (row, col) => ({ row, col, cheat: true });
const blocking = (...cells) => Array.from({ length: 100 }, (_, cell) => cells.includes(cell));
const movements = fc.constantFrom('king', 'orthogonal');
const anyGames = fc.oneof(games(), games({ movement: 'orthogonal' }));

function sequences(game, length) {
  const moves = legalMoves(game);
  if (length === 1) return moves.length;
  return moves.reduce((total, move) => total + sequences(play(game, move), length - 1), 0);
}

test.each([
  ['king', [8, 64, 448, 3136, 17639, 99182, 523454, 2755556]],
  ['orthogonal', [4, 16, 48, 144, 408, 1156, 2788, 6724, 15908, 37384]],
])('%s move sequences match the known counts', (movement, counts) => {
  expect(counts.map((_, index) => sequences(newGame({ movement }), index + 1))).toEqual(counts);
});

test('the second player always wins by mirroring', () => {
  const picks = fc.infiniteStream(fc.nat());
  const law = fc.property(movements, fc.boolean(), picks, (movement, computerFirst, choices) => {
    let game = newGame({ movement, computerFirst });
    while (!isOver(game)) {
      const moves = legalMoves(game);
      const move = moves[choices.next().value % moves.length];
      game = play(play(game, move), at(9 - move.row, 9 - move.col));
    }
    expect(winner(game)).toBe(computerFirst ? 'player' : 'computer');
  });
  fc.assert(law);
});

test('check accepts exactly the listed steps, in their order', () => {
  const cells = Array.from({ length: 100 }, (_, cell) => at(Math.floor(cell / 10), cell % 10));
  fc.assert(
    fc.property(anyGames, (game) => {
      expect(cells.filter((cell) => !check(game, cell))).toEqual(legalMoves(game));
    }),
  );
});

test('each turn blocks one more cell', () => {
  fc.assert(
    fc.property(anyGames, (game) => {
      expect(game.grid.filter(Boolean)).toHaveLength(game.turnCtr + 2);
    }),
  );
});

test('a king slips between two blocked cells', () => {
  const corner = { player: at(0, 0), grid: blocking(1, 10) };
  expect(legalMoves(newGame(corner))).toEqual([at(1, 1)]);
  expect(winner(newGame({ ...corner, movement: 'orthogonal' }))).toBe('computer');
  expect(winner(newGame(corner))).toBeUndefined();
});

describe('cheats', () => {
  test('jump anywhere free, use the turn and are counted, even next door', () => {
    expect(play(newGame(), jump(9, 0))).toMatchObject({
      player: { row: 9, col: 0, symbol: 'H' },
      cheatCtr: 1,
    });
    expect(toMove(play(newGame(), jump(9, 0)))).toBe('computer');
    expect(play(newGame(), jump(2, 3)).cheatCtr).toBe(1);
  });

  test('run out after 48', () => {
    const grid = blocking(23, 24).map((free) => !free);
    const late = { grid, turnCtr: 96 };
    expect(check(newGame({ ...late, cheatCtr: 47 }), jump(2, 4))).toBeUndefined();
    expect(check(newGame({ ...late, cheatCtr: 48 }), jump(2, 4))?.code).toBe('cannot-cheat');
  });
});

test.each([
  ['game-over', { player: at(0, 0), grid: blocking(1, 10, 11) }, jump(5, 5)],
  ['invalid-move', { computerFirst: true }, jump(10, 0)],
  ['cannot-cheat', { computerFirst: true }, jump(2, 2)],
  ['blocked', {}, at(7, 7)],
  ['blocked', {}, jump(2, 2)],
  ['not-adjacent', {}, at(2, 4)],
])('%s outranks later refusals', (code, options, move) => {
  expect(check(newGame(options), move)?.code).toBe(code);
});

test.each([
  { player: at(7, 7) },
  { player: at(10, 0) },
  { player: { ...at(0, 0), symbol: 5 } },
  { grid: [true] },
  { grid: new Array(100).fill(0) },
  { turnCtr: 1 },
  { grid: blocking(0), turnCtr: 1, cheatCtr: 1, computerFirst: true },
])('newGame refuses bad position %#', (options) => {
  expect(codeOf(() => newGame(options))).toBe('invalid-options');
});
