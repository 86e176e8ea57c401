// What `replay` promises, in every game.
import * as pig from '@lab/pig';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt, deepFreeze, libraries, viaJson } from '../games.ts';

describe.each(libraries)('$name', ({ name, rules, Refused, starts, nearMoves }) => {
  const { newGame, legalMoves, play, isOver } = rules;

  test.each(starts)('a stored record gives every position, from start %#', (start) => {
    const law = fc.property(fc.infiniteStream(fc.nat()), (picks) => {
      const [expected, moves] = [[newGame(start)], []];
      for (let game = expected[0]; !isOver(game); game = expected.at(-1)) {
        moves.push(legalMoves(game)[picks.next().value % legalMoves(game).length]);
        expected.push(play(game, moves.at(-1)));
      }
      const record = viaJson({ game: name, start, moves, date: '2031-12-24' });
      expect(rules.replay(deepFreeze(record))).toEqual(expected);
      const { error } = attempt(() => rules.replay({ ...record, moves: [...moves, null] }));
      expect(error.code).toBe('game-over');
      expect(error.message).toContain(`move ${moves.length + 1}.`);
    });
    fc.assert(law, { numRuns: 10 });
  });

  test('what is no record of this game is invalid-options', () => {
    const record = { game: name, start: {}, moves: [] };
    const others = libraries.filter((other) => other.name !== name);
    const wrong = [
      ...[null, [], 'text', newGame()],
      ...others.map((other) => ({ ...record, game: other.name })),
      ...Object.keys(record).flatMap((key) =>
        [undefined, null, 7].map((value) => ({ ...record, [key]: value })),
      ),
    ];
    for (const each of wrong)
      expect(attempt(() => rules.replay(each)).error?.code).toBe('invalid-options');
  });

  test('a record that holds any JSON is replayed, or refused with a code', () => {
    const json = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, valueOf: 1, toJSON: 1 }));
    const key = fc.constantFrom(...starts.flatMap(Object.keys));
    const start = fc.dictionary(key, fc.oneof(json, fc.array(json)), { maxKeys: 2 });
    const law = fc.property(start, fc.array(fc.oneof(nearMoves, json)), (start, moves) => {
      const { value, error } = attempt(() => rules.replay({ game: name, start, moves }));
      if (error) expect(error).toBeInstanceOf(Refused);
      else expect(value).toHaveLength(moves.length + 1);
    });
    fc.assert(law, { numRuns: 500 });
  });

  test('a vast record is refused at its first illegal move', () => {
    const moves = new Array(2 ** 32 - 1);
    const { error } = attempt(() => rules.replay({ game: name, start: {}, moves }));
    expect(error).toMatchObject({
      code: 'invalid-move',
      message: expect.stringMatching(/move 1\.$/),
    });
  });
});

test('a game of Pig that never ends is replayed, however long', () => {
  const positions = pig.replay({ game: 'pig', start: {}, moves: new Array(200_001).fill([1, 2]) });
  expect([positions.length, positions.at(-1)]).toEqual([200_002, pig.newGame({ current: 1 })]);
});
