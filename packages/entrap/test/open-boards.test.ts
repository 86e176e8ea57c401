// Reviews of positions that are too open to prove, which spend the engine's whole budget.
import { newGame, parseMove } from '@lab/entrap';
import { review } from '@lab/entrap/engine';
import { expect, test } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';

test('giving up the mirror is no mistake while the loss is unproven, and nor is a cheat', () => {
  const moves = [
    { row: 3, col: 3 },
    { row: 7, col: 6 },
    { row: 0, col: 0, cheat: true },
  ];
  expect(review(newGame(), moves).mistakes).toEqual([]);
  for (const options of [{ side: 'H' }, { onProgress: 1 }])
    expect(codeOf(() => review(newGame(), [], options))).toBe('invalid-options');
});

test('a step into a dead end on an open board is a trap, for the side that took it', () => {
  const start = newGame({ computer: { row: 7, col: 5 } });
  const moves = '11 65 01 55 10 56 00'.split(' ').map(parseMove);
  // From 10, the only other steps are 20 and 21.
  const trap = { turn: 6, chose: { row: 0, col: 0 }, best: { row: 2, col: expect.any(Number) } };
  expect(review(start, moves, { side: 'player' })).toMatchObject({ mistakes: [], traps: [trap] });
  expect(review(start, moves, { side: 'computer' }).traps).toEqual([]);
});

test('a step is no trap when the mirror has already won', () => {
  const moves = '11 88 01 98 10 89 00'.split(' ').map(parseMove);
  expect(review(newGame(), moves)).toMatchObject({
    mistakes: [],
    traps: [],
    turningPoint: { proven: false },
  });
});
