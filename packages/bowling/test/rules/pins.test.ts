import * as bowling from '@lab/bowling';
import { finishedGames, games, refusedMoves } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const { check, formatGame, leaves, movesOf, newGame, play, replaceFrame, scorecard, stats } =
  bowling;
const left = (...standing) => ({ standing });
const after = (...moves) => moves.reduce(play, newGame());
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SCORINGS = fc.constantFrom('traditional', 'current-frame');
const byPins = (generator) => SCORINGS.chain((scoring) => generator({ scoring }, { pins: true }));

test('the count and the split follow from the pins', () => {
  const game = after(left(10, 7), left(7), left(), left(2, 4, 5), left());
  expect(game).toStrictEqual({
    scoring: 'traditional',
    rolls: [8, 1, 10, 7, 3],
    fouls: [],
    splits: [0],
    standing: [[7, 10], [7], [], [2, 4, 5], []],
  });
  expect(formatGame(game)).toBe('S81 X 7/');
});

test('what a second ball leaves is no split', () => {
  expect(after(left(4, 7, 10), left(7, 10)).splits).toEqual([0]);
  expect(after(left(...TEN), left(7, 10)).splits).toEqual([]);
});

test('a game gains a key only once a ball has pins', () => {
  expect(after(7, 'foul', { pins: 8, split: true })).not.toHaveProperty('standing');
  expect(after(7, left(10), 3).standing).toEqual([null, [10], null]);
  expect(replaceFrame(after(left(), 4), 1, [10])).toStrictEqual(after(10, 4));
  expect(newGame({ rolls: [3], standing: [null] })).toStrictEqual(after(3));
});

test.each([
  [[], TEN],
  [[left(10, 7)], [7, 10]],
  [[left(7), left(7)], TEN],
  [[8], null],
  [[left(), 8], null],
  [['foul'], TEN],
  [['foul', 3, 4], null],
  [
    [...Array(9).fill(10), left(), left(3, 6)],
    [3, 6],
  ],
  [[...Array(9).fill(10), left(3, 6), left()], TEN],
])('after %j the pins are %j', (moves, pins) => {
  expect(scorecard(after(...moves)).next.pins).toEqual(pins);
});

test.each([
  [[left(7, 10)], left(4), 'pin 4 is already down (standing now: 7, 10)'],
  [[left(7, 10)], left(7, 7), 'pin 7 is given twice (standing now: 7, 10)'],
  [[left(7)], left(11), 'pins are numbered 1 to 10, so 11 is none (standing now: 7)'],
  [[left(7)], left(0), 'pins are numbered 1 to 10, so 0 is none (standing now: 7)'],
  [[left(7)], left('7'), 'pins are numbered 1 to 10, so "7" is none (standing now: 7)'],
  [[left(7)], { standing: 7 }, 'standing is a list of pins, not 7 (standing now: 7)'],
  [[8], left(1, 2, 3), '3 pins cannot be left (only 2 standing)'],
])('after %j, %j is refused', (moves, move, cause) => {
  expect(check(after(...moves), move)).toEqual({
    code: 'invalid-move',
    message: `Frame 1: ${cause}.`,
  });
});

test.each([[{ standing: [7], pins: 9 }], [{ standing: null }], [{ standing: Array(2 ** 32 - 1) }]])(
  'a move of mixed or empty parts is none (%#)',
  (move) => expect(check(newGame(), move).code).toBe('invalid-move'),
);

test('after a count, any pins that are few enough may be left', () => {
  expect(after(8, left(4, 6)).rolls).toEqual([8, 0]);
});

test.each([
  [{ rolls: [8], standing: [] }, 'as long as rolls'],
  [{ rolls: [7], standing: [[7, 10]] }, 'rolls[0], which left [7,10], must be 8, not 7'],
  [{ rolls: [8], splits: [], standing: [[7, 10]] }, 'is a split, so splits must hold 0'],
  [{ rolls: [8], splits: [0], standing: [[1, 2]] }, 'is no split, so splits must not hold 0'],
  [{ rolls: [0], fouls: [0], standing: [TEN] }, 'standing[0], after a foul, must be null'],
  [{ rolls: [8, 1], standing: [[7, 10], [4]] }, 'pin 4 is already down'],
  [{ rolls: [9], standing: [7] }, 'standing[0] must be an array'],
  [{ rolls: [9], standing: 7 }, 'standing must be an array'],
])('a stored %j is refused', (options, words) => {
  expect(() => newGame(options)).toThrow(
    expect.objectContaining({ code: 'invalid-options', message: expect.stringContaining(words) }),
  );
});

test('the game before a frame keeps its pins and its scoring', () => {
  const world = [left(7, 10), 1, 'foul', 3, 10].reduce(play, newGame({ scoring: 'current-frame' }));
  expect(bowling.beforeFrame(world, 2)).toStrictEqual({
    scoring: 'current-frame',
    rolls: [8, 1],
    fouls: [],
    splits: [0],
    standing: [[7, 10], null],
  });
});

test('splits may be left out of a stored game that has its pins', () => {
  expect(newGame({ rolls: [8], standing: [[10, 7]] })).toStrictEqual(after(left(7, 10)));
});

test('no list of pins is shared with the caller', () => {
  const move = left(7, 10);
  const game = after(move);
  for (const pins of [move.standing, movesOf(game)[0].standing, scorecard(game).next.pins])
    pins.pop();
  leaves([game])[0].pins.pop();
  scorecard(newGame()).next.pins.pop();
  expect([game.standing, scorecard(newGame()).next.pins]).toEqual([[[7, 10]], TEN]);
});

/** Each rack's one or two balls, as `{ count, left }`, found with no help from the library. */
function racksOf({ rolls, standing }) {
  const racks = [];
  rolls.forEach((count, index) => {
    const last = racks.at(-1);
    const ball = { count, left: standing?.[index] };
    if (last?.length === 1 && last[0].count < 10) last.push(ball);
    else racks.push([ball]);
  });
  return racks;
}

describe('a generated game with pins', () => {
  const law = (generator, holds) => fc.assert(fc.property(byPins(generator), holds));

  test('scores as the same game played by counts', () =>
    law(games, (game) => {
      const counts = racksOf(game).flatMap((rack) => {
        let before = 10;
        return rack.map(({ count, left }) => {
          const fell = left ? before - left.length : count;
          before -= fell;
          return fell;
        });
      });
      const plain = scorecard(counts.reduce(play, newGame({ scoring: game.scoring })));
      const totals = ({ frames, total, max }) => [frames.map(({ score }) => score), total, max];
      expect(totals(scorecard(game))).toEqual(totals(plain));
    }));

  test('survives JSON, movesOf and the replacing of any frame by itself', () =>
    law(games, (game) => {
      const moves = movesOf(game);
      expect(newGame(JSON.parse(JSON.stringify(game)))).toStrictEqual({ ...game });
      expect(moves.reduce(play, newGame({ scoring: game.scoring }))).toStrictEqual({ ...game });
      scorecard(game).frames.forEach(({ rolls }, index) => {
        const own = moves.splice(0, rolls.length);
        if (own.length > 0) expect(replaceFrame(game, index + 1, own)).toStrictEqual({ ...game });
      });
    }));

  test('has the leaves and the figures that its racks show', () =>
    law(finishedGames, (game) => {
      const racks = racksOf(game);
      const tried = racks.filter((rack) => rack.length === 2);
      const isSpare = ([first, second]) => first.count + second.count === 10;
      const singles = tried.filter(([first]) => first.count === 9);
      const frames = scorecard(game).frames.map(({ rolls: [a, b] }) => a === 10 || a + b === 10);
      expect(stats([game])).toMatchObject({
        firstBalls: racks.length,
        firstBallPins: racks.reduce((sum, [first]) => sum + first.count, 0),
        singlePins: singles.length,
        singlePinsConverted: singles.filter(isSpare).length,
        cleanGames: frames.includes(false) ? 0 : 1,
      });
      const listed = (times) =>
        leaves([game]).flatMap((each) => Array(times(each)).fill(each.pins));
      const pinsOf = (some) => some.flatMap(([first]) => (first.left ? [first.left] : [])).sort();
      expect(listed((each) => each.left).sort()).toEqual(pinsOf(tried));
      expect(listed((each) => each.converted).sort()).toEqual(pinsOf(tried.filter(isSpare)));
    }));

  test('mixes pins with counts, fouls and splits, but only on request', () => {
    const sample = fc.sample(finishedGames({}, { pins: true }), 100);
    const moves = sample.flatMap(movesOf);
    expect(moves.filter((move) => move.standing).length).toBeGreaterThan(moves.length / 2);
    expect(moves).toEqual(expect.arrayContaining([7, 'foul', left(7, 10)]));
    expect(fc.sample(games(), 100).filter((game) => game.standing)).toEqual([]);
  });

  test('is refused pins that are down, on request', () => {
    const causes = fc
      .sample(refusedMoves({}, { pins: true }), 500)
      .map(({ game, move }) => check(game, move).message);
    expect(causes.join()).toMatch(/already down/);
  });
});

test('leaves come the commonest first, then the fewest pins, then the lowest', () => {
  const first = after(left(10), left(), left(3, 10), 1, left(2, 8), left(), left(), 9, 1);
  const second = after(left(10), 'foul', left(7), 1, left(2, 7));
  expect(leaves([first, second])).toEqual([
    { pins: [10], left: 2, converted: 1 },
    { pins: [7], left: 1, converted: 1 },
    { pins: [2, 7], left: 1, converted: 0 },
    { pins: [2, 8], left: 1, converted: 1 },
    { pins: [3, 10], left: 1, converted: 0 },
  ]);
});

test('what the last ball of a game leaves is no miss', () => {
  const game = after(...Array(11).fill(10), left(10));
  expect(leaves([game])).toEqual([]);
  expect(stats([game])).toMatchObject({ firstBalls: 12, firstBallPins: 119, singlePins: 0 });
  expect(stats([game, 200]).cleanGames).toBe(1);
});
