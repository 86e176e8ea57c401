// A refusal names what was wrong, and what would have been accepted.
import { holdAt, newGame, outcomeOf, PigError, play, takeTurn } from '@lab/pig';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../checks/refusal.ts';

const STAKED = newGame({ turnTotal: 5 });
const turnBy = (strategy) => () => takeTurn(STAKED, strategy, () => 0.5);
const throwing = (error) => () => {
  throw error;
};

test.each([
  [null, /^options must be an object, not null/],
  [{ variant: 'three' }, /^variant must be .*one-die.*, not "three"/],
  [{ goal: 1001 }, /^goal must be .*1 to 1000, not 1001/],
  [{ scores: 5 }, /^scores must be an array, not 5/],
  [{ scores: Array(11).fill(0) }, /^The number of scores must be from 2 to 10, .*not 11/],
  [{ scores: [0, -1] }, /^scores\[1] must be .*, not -1/],
  [{ scores: [0, 100] }, /^scores\[1] must be below the goal of 100 .*not 100/],
  [{ current: 2 }, /^current must be .*0 to 1, not 2/],
  [{ turnTotal: 0.5 }, /^turnTotal must be .*, not 0.5/],
  [{ scores: [96, 0], turnTotal: 4 }, /score of 96 and a turn total of 4 .* the goal of 100/],
])('newGame(%j)', (options, words) => {
  expect(() => newGame(options)).toThrow(words);
});

test('ten may play', () => {
  expect(newGame({ scores: Array(10).fill(0) }).scores).toHaveLength(10);
});

test.each([
  [{}, [3], /a roll of two dice, like \[3, 4], .*not \[3]/],
  [{ variant: 'one-die' }, [3, 4], /a roll of one die, like \[3], .*not \[3,4]/],
  [{}, 'hold', /a turn starts with a roll/],
  [{ scores: [0, 100], current: 1 }, 'hold', /player 1 has won/],
])('from %j, the move %j', (options, move, words) => {
  expect(() => play(newGame(options), move)).toThrow(words);
});

test.each([
  [() => outcomeOf([7]), /from 1 to 6, not \[7]/],
  [() => holdAt(-1), /^The points to hold at must be .*, not -1/],
  [turnBy('hold20'), /the strategy is "hold20", not a function/],
])('another call (%#)', (call, words) => {
  expect(call).toThrow(words);
});

test("a strategy's error is its fault, unless it was made for another game", () => {
  const [wrongGame, other] = ['wrong-game', 'game-over'].map(
    (code) => new PigError({ code, message: '' }),
  );
  expect(errorOf(turnBy(throwing(wrongGame)))).toBe(wrongGame);
  expect(errorOf(turnBy(throwing(other)))).toMatchObject({
    code: 'invalid-strategy',
    cause: other,
  });
});
