import {
  formatGame,
  isSplit,
  movesOf,
  newGame,
  parseGame,
  play,
  replaceFrame,
  whoIsUp,
} from '@lab/bowling';
import { games } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test('movesOf replays every game', () => {
  const law = fc.property(fc.oneof(games(), games({ scoring: 'current-frame' })), (game) => {
    expect(movesOf(game).reduce(play, newGame({ scoring: game.scoring }))).toStrictEqual(game);
  });
  fc.assert(law, { numRuns: 500 });
});

test.each([
  [[], undefined],
  [['', ''], 0],
  [['7', ''], 0],
  [['X', ''], 1],
  [['X', '7/', '45'], 0],
  [['', '7'], 1],
  [['X'.repeat(11), 'X'.repeat(9)], 0],
  [['X'.repeat(12), 'X'.repeat(9)], 1],
  [['X'.repeat(12)], undefined],
])('on a lane of %j, %s is up', (lane, up) => {
  expect(whoIsUp(lane.map((marks) => parseGame(marks)))).toBe(up);
});

test.each([
  ['X F/ S81 7', 1, [7, 2], '72 F/ S81 7'],
  ['X F/ S81 7', 2, [10], 'X X S81 7'],
  ['X F/ S81 7', 4, ['foul'], 'X F/ S81 F'],
  ['X F/ S81 7', 4, [], 'X F/ S81'],
  ['X'.repeat(12), 10, [3, 4], 'X X X X X X X X X 34'],
  ['X F/', 1, [7], 'unfinished'],
  ['X F/', 1, [10, 3], 'invalid-move'],
  ['X F/', 1, [7, 7], 'too-many-pins'],
  ['X F/', 3, [10], 'invalid-options'],
  ['', 1, [10], 'invalid-options'],
  ['X'.repeat(12), 10, [3, 4, 5], 'game-over'],
])('in %s, frame %i as %j gives %s', (marks, frame, moves, expected) => {
  const replace = () => formatGame(replaceFrame(parseGame(marks), frame, moves));
  expect(codeOf(replace) ?? replace()).toBe(expected);
});

test('isSplit agrees with a picture of the pins on all 1,024 leaves', () => {
  const PICTURE = ['7 8 9 T', ' 4 5 6 ', '  2 3  ', '   1   '];
  for (let leave = 0; leave < 1024; leave++) {
    const standing = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => leave & (1 << (pin - 1)));
    const rows = PICTURE.map((row) =>
      row.replace(/\S/g, (pin) => (standing.includes(pin === 'T' ? 10 : Number(pin)) ? 'o' : '.')),
    );
    const fromTheFront = Array.from(rows[0], (_, x) =>
      rows.some((row) => row[x] === 'o') ? 'o' : ' ',
    ).join('');
    const isDownAhead = rows
      .slice(1)
      .some((row, y) =>
        Array.from(row).some((pin, x) => pin === '.' && rows[y].slice(x - 1, x + 2) === 'o o'),
      );
    expect(isSplit(standing), String(standing)).toBe(
      !standing.includes(1) && (/o +o/.test(fromTheFront) || isDownAhead),
    );
  }
  expect(
    [
      [7, 10],
      [3, 10],
      [5, 7],
      [4, 5],
      [2, 3],
    ].every(isSplit),
  ).toBe(true);
  expect(
    [
      [1, 2, 10],
      [2, 8],
      [6, 10],
      [2, 4, 5],
    ].some(isSplit),
  ).toBe(false);
  for (const bad of [[0], [7, 7], '7-10'])
    expect(codeOf(() => isSplit(bad))).toBe('invalid-options');
});
