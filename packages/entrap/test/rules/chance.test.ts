import { fairStart, formatBoard, legalMoves, newGame, randomMove, randomStart } from '@lab/entrap';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test.each([undefined, 'orthogonal'])(
  'fairStart gives every fair start and no other (%s)',
  (movement) => {
    const expected = new Set();
    for (let pair = 0; pair < 10_000; pair++) {
      const [a, b, c, d] = Array.from(String(pair).padStart(4, '0'), Number);
      const isAsCentral =
        Math.abs(Math.hypot(a - 4.5, b - 4.5) - Math.hypot(c - 4.5, d - 4.5)) < 1e-9;
      const isMirrored = [a, 9 - a].includes(c) && [b, 9 - b].includes(d);
      if (isAsCentral && !isMirrored && (!movement || (a + b + c + d) % 2 === 1))
        expected.add(`${a}${b}${c}${d}`);
    }
    const given = Array.from({ length: 2000 }, (_, step) => {
      const { player, computer } = newGame(fairStart(() => step / 2000, movement && { movement }));
      return `${player.row}${player.col}${computer.row}${computer.col}`;
    });
    expect(new Set(given)).toEqual(expected);
    expect(codeOf(() => fairStart(Math.random, { movement: 'queen' }))).toBe('invalid-options');
  },
);

test('randomMove gives each step an equal share of [0, 1)', () => {
  const steps = legalMoves(newGame());
  expect(steps.map((_, index) => randomMove(newGame(), () => index / 8))).toEqual(steps);
  const grid = Array.from({ length: 100 }, (_, cell) => [1, 10, 11].includes(cell));
  const trapped = newGame({ player: { row: 0, col: 0 }, grid });
  expect(codeOf(() => randomMove(trapped, () => 0))).toBe('game-over');
});

test.each([() => 1, undefined])('a broken source is refused', (random) => {
  expect(codeOf(() => randomStart(random))).toBe('invalid-options');
});

test('randomStart gives each pair of different cells an equal share', () => {
  const starts = Array.from({ length: 9900 }, (_, index) => {
    const draws = [((index % 100) + 0.5) / 100, (Math.floor(index / 100) + 0.5) / 99];
    return formatBoard(newGame(randomStart(() => draws.shift())));
  });
  expect(new Set(starts).size).toBe(9900);
});
