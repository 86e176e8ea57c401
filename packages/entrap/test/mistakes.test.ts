import { isOver, legalMoves, newGame, play, toMove } from '@lab/entrap';
import { findMistakes } from '@lab/entrap/engine';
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
