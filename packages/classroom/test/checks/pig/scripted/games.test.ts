// The games that Pig's check plays, added up here without the library.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf, SIDES } from '../../../../src/checks/pig/scripted/games.ts';

/** Who first has 100 with the turn's points, and how many moves are left then. */
function firstToReach(moves) {
  const scores = [0, 0];
  let [side, total] = [0, 0];
  for (const [index, move] of moves.entries()) {
    if (move === 'hold' || move.includes(1)) {
      if (move === 'hold') scores[side] += total;
      else if (move[0] === move[1]) scores[side] = 0;
      [side, total] = [1 - side, 0];
    } else total += move[0] + move[1];
    if (scores[side] + total >= 100) return [SIDES[side], moves.length - 1 - index];
  }
  return undefined;
}

const turn = (ending, stake) => ({ ending, stake, pick: 0 });

test.each(['one', 'two'])('30 points at stake on a score of 70 do not win before %s', (ending) => {
  const own = [turn('hold', 30), turn('hold', 30), turn('hold', 10), turn(ending, 30)];
  const rounds = own.map((human) => [human, turn('one', 0)]);
  const moves = movesOf({ winner: 'computer', finish: 'past', rounds });
  expect(firstToReach(moves)).toEqual(['computer', 1]);
});

test('nobody reaches the goal before the winner does, on the last roll', () => {
  const turns = fc.record({
    // Round stakes land on the limits far more often than chance would.
    stake: fc.oneof(fc.constantFrom(0, 10, 20, 30), fc.nat(30)),
    ending: fc.constantFrom('hold', 'hold', 'one', 'two', 18, 19, 20),
    pick: fc.nat(59),
  });
  const plans = fc.record({
    rounds: fc.array(fc.tuple(turns, turns), { maxLength: 12, size: 'max' }),
    winner: fc.constantFrom(...SIDES),
    finish: fc.constantFrom('past', 'exact', 'short'),
  });
  fc.assert(
    fc.property(plans, (plan) => {
      expect(firstToReach(movesOf(plan))).toEqual([plan.winner, 1]);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
