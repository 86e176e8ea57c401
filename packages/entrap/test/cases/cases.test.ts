import { replay } from '@lab/entrap';
import { cases } from '@lab/entrap/cases';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';

/** Entrap as a student writes it, with a choice of faults. It shares no code with ours. */
function student({ start, moves, refused }, fault?) {
  const at = { player: start.player, computer: start.computer };
  const blocked = new Set([at.player, at.computer].map(({ row, col }) => 10 * row + col));
  const other = (who) => (who === 'player' ? 'computer' : 'player');
  let side = start.computerFirst && fault !== 'the player always starts' ? 'computer' : 'player';
  let cheats = 0;

  function isOnBoard({ row, col }) {
    if (fault === 'the right edge wraps round' && col === 10) return row >= 0 && row < 9;
    if (fault === 'the left edge wraps round' && col === -1) return row > 0 && row <= 9;
    if (fault === 'the top right corner is off the board' && row === 0 && col === 9) return false;
    const lastRow = fault === 'the last row is off the board' ? 8 : 9;
    return row >= 0 && row <= lastRow && col >= 0 && col <= 9;
  }
  const isFree = (row, col) => isOnBoard({ row, col }) && !blocked.has(10 * row + col);

  function reaches(from, { row, col }) {
    const [down, across] = [Math.abs(row - from.row), Math.abs(col - from.col)];
    if (down + across === 1) return true;
    if (down !== 1 || across !== 1) return false;
    if (fault === 'a king cannot slip between two blocks' && start.movement === 'king')
      return isFree(from.row, col) || isFree(row, from.col);
    return start.movement === 'king' || fault === 'every piece is a king';
  }
  function stepsOf(who) {
    if (fault === 'a third cheat loses' && cheats >= 3) return [];
    if (fault === 'the game stops a turn before the board is full' && blocked.size >= 99) return [];
    return [-1, 0, 1]
      .flatMap((down) =>
        [-1, 0, 1].map((by) => ({ row: at[who].row + down, col: at[who].col + by })),
      )
      .filter((to) => isFree(to.row, to.col) && reaches(at[who], to));
  }
  function winner() {
    if (fault === 'a piece loses before its turn' && !stepsOf(other(side)).length) return side;
    if (stepsOf(side).length > 0) return null;
    return fault === 'the entrapped side wins' ? side : other(side);
  }
  function refusal(move) {
    if (winner() && !(move.cheat && fault === 'a cheat rescues')) return 'game-over';
    if (!isOnBoard(move)) return 'invalid-move';
    if (move.cheat && side === 'computer' && fault !== 'the computer cheats') return 'cannot-cheat';
    if (move.cheat && cheats === 48 && fault !== 'cheats never run out') return 'cannot-cheat';
    if (move.cheat && fault === 'a cheat lands on a block') return undefined;
    if (!isFree(move.row, move.col)) return 'blocked';
    if (move.cheat || fault === 'a step has any length') return undefined;
    return reaches(at[side], move) ? undefined : 'not-adjacent';
  }

  for (const move of moves) {
    if (refusal(move)) return undefined;
    const frees = move.cheat ? 'a cheat leaves no block' : `the ${side} leaves no block`;
    if (fault === frees) blocked.delete(10 * at[side].row + at[side].col);
    blocked.add(10 * move.row + move.col);
    at[side] = move;
    if (move.cheat) cheats++;
    if (!move.cheat || fault !== 'a cheat is a free move') side = other(side);
  }
  return {
    expected: { legalMoves: stepsOf(side), winner: winner() },
    refused: refused.map(({ move }) => ({ move, code: refusal(move) })),
  };
}

const CASES = cases();

test('a second implementation agrees with every case', () => {
  for (const { name, expected, ...each } of CASES)
    expect(student(each), name).toEqual({ expected, refused: each.refused });
});

test('each case is a record in plain JSON, with a name of its own', () => {
  expect(JSON.parse(JSON.stringify(CASES))).toStrictEqual(cases());
  expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
  for (const each of CASES) expect(replay(each)).toHaveLength(each.moves.length + 1);
});

test.each([
  'the right edge wraps round',
  'the left edge wraps round',
  'the last row is off the board',
  'the top right corner is off the board',
  'a king cannot slip between two blocks',
  'every piece is a king',
  'a step has any length',
  'the player always starts',
  'the player leaves no block',
  'the computer leaves no block',
  'a cheat leaves no block',
  'a cheat is a free move',
  'a cheat lands on a block',
  'a cheat rescues',
  'a third cheat loses',
  'the computer cheats',
  'cheats never run out',
  'a piece loses before its turn',
  'the entrapped side wins',
  'the game stops a turn before the board is full',
])('the cases find that %s', (fault) => {
  const passes = ({ expected, refused, ...record }) =>
    isDeepStrictEqual(student({ ...record, refused }, fault), { expected, refused });
  expect(CASES.every(passes)).toBe(false);
});
