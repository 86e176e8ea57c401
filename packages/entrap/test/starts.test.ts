import { fairStart, newGame } from '@lab/entrap';
import { expect, test } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';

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
