import { isOver, legalMoves, newGame, parseMove, play, toMove } from '@lab/entrap';
import { findMistakes, review } from '@lab/entrap/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';
import { bruteForce, smallPositions } from './positions.ts';

test('the mistakes are exactly those that brute force finds, and each best step wins', () => {
  const law = fc.property(
    smallPositions(14, 6),
    fc.infiniteStream(fc.nat()),
    fc.constantFrom(undefined, 'player'),
    (start, picks, side) => {
      const [positions, moves, expected] = [[start], [], []];
      for (let game = start; !isOver(game); game = positions.at(-1)) {
        moves.push(legalMoves(game)[picks.next().value % legalMoves(game).length]);
        positions.push(play(game, moves.at(-1)));
        const isJudged = !side || toMove(game) === side;
        if (isJudged && bruteForce(game) && bruteForce(positions.at(-1)))
          expected.push({ turn: game.turnCtr, chose: moves.at(-1) });
      }
      const mistakes = findMistakes(start, moves, { side });
      expect(mistakes).toMatchObject(expected);
      // Here every position is proven, so nothing is left to be a trap.
      expect(review(start, moves, { side })).toEqual({ mistakes, traps: [] });
      for (const { turn, best } of mistakes)
        expect(bruteForce(play(positions[turn], best))).toBe(false);
    },
  );
  fc.assert(law, { numRuns: 200 });
});

test('giving up the mirror is no mistake while the loss is unproven, and a cheat is not judged', () => {
  const moves = [
    { row: 3, col: 3 },
    { row: 7, col: 6 },
    { row: 0, col: 0, cheat: true },
  ];
  expect(findMistakes(newGame(), moves)).toEqual([]);
  for (const options of [{ side: 'H' }, { onProgress: 1 }])
    expect(codeOf(() => findMistakes(newGame(), [], options))).toBe('invalid-options');
});

test('a step into a dead end on an open board is a trap, for the side that took it', () => {
  const start = newGame({ computer: { row: 7, col: 5 } });
  const moves = '11 65 01 55 10 56 00'.split(' ').map(parseMove);
  // From 10, the only other steps are 20 and 21.
  const trap = { turn: 6, chose: { row: 0, col: 0 }, best: { row: 2, col: expect.any(Number) } };
  expect(review(start, moves, { side: 'player' })).toEqual({ mistakes: [], traps: [trap] });
  expect(review(start, moves, { side: 'computer' }).traps).toEqual([]);
});

test('a step is no trap when the mirror has already won', () => {
  const moves = '11 88 01 98 10 89 00'.split(' ').map(parseMove);
  expect(review(newGame(), moves)).toEqual({ mistakes: [], traps: [] });
});
