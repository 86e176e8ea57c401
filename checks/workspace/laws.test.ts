// What someone who knows one game's package may assume of the other two.
import * as bowling from '@lab/bowling';
import * as bowlingArbitraries from '@lab/bowling/arbitraries';
import { bowlersOf, nameKey } from '@lab/bowling/sheets';
import * as entrap from '@lab/entrap';
import * as pig from '@lab/pig';
import { findMistakes } from '@lab/pig/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anything,
  attempt,
  AWKWARD,
  deepFreeze,
  libraries,
  NEVER_MOVES,
  small,
  viaJson,
} from '../games.ts';

describe.each(libraries)('$name', ({ rules, Refused, arbitraries, starts, nearMoves, codes }) => {
  const { newGame, legalMoves, check, play, isOver } = rules;
  const games = fc.oneof(...starts.map((start) => arbitraries.games(start)));

  test('play throws exactly what check reports', () => {
    const law = fc.property(games, fc.oneof(nearMoves, nearMoves, anything), (game, move) => {
      const refusal = check(game, move);
      const { value, error } = attempt(() => play(game, move));
      if (refusal) {
        expect(error).toBeInstanceOf(Refused);
        expect({ code: error.code, message: error.message }).toEqual(refusal);
      } else {
        expect(newGame(viaJson(value))).toEqual(value);
      }
    });
    fc.assert(law, { numRuns: 1000 });
  });

  test('every listed move plays, and changes nothing that it was given', () => {
    fc.assert(
      fc.property(games, (game) => {
        const before = viaJson(deepFreeze(game));
        for (const move of legalMoves(game)) {
          expect(check(game, move)).toBeUndefined();
          expect(play(game, deepFreeze(move))).not.toBe(game);
        }
        expect(game).toEqual(before);
      }),
    );
  });

  test('a caller may change the list of moves without harming the next call', () => {
    fc.assert(
      fc.property(games, (game) => {
        const before = viaJson(legalMoves(game));
        legalMoves(game).reverse().pop();
        expect(legalMoves(game)).toEqual(before);
      }),
    );
  });

  test('a game is over exactly when no move is left, and then refuses everything', () => {
    fc.assert(
      fc.property(games, nearMoves, (game, move) => {
        expect(isOver(game)).toBe(legalMoves(game).length === 0);
        expect(check(game, move)?.code === 'game-over').toBe(isOver(game));
      }),
    );
  });

  test('stored JSON restores, and shares nothing with the game', () => {
    fc.assert(
      fc.property(games, (game) => {
        const stored = viaJson(game);
        const restored = newGame(stored);
        expect(restored).toStrictEqual(game);
        for (const [key, value] of Object.entries(stored)) {
          if (typeof value === 'object') expect(restored[key]).not.toBe(value);
        }
      }),
    );
  });

  test('a damaged save is refused with a code, or is a game in its own right', () => {
    const law = fc.property(games, fc.nat(), fc.oneof(small, anything), (game, pick, junk) => {
      const keys = Object.keys(game);
      const { value, error } = attempt(() =>
        newGame({ ...game, [keys[pick % keys.length]]: junk }),
      );
      if (error) expect(error).toMatchObject({ name: Refused.name, code: 'invalid-options' });
      else expect(newGame(viaJson(value))).toStrictEqual(value);
    });
    fc.assert(law, { numRuns: 500 });
  });

  test('what is no move at all is invalid-move', () => {
    for (const junk of [...NEVER_MOVES, ...AWKWARD]) {
      expect(check(newGame(), junk)?.code).toBe('invalid-move');
    }
  });

  test.each([[null], [3], ['x'], [[]], [new Map()], [{ colour: 'red' }]])(
    'options of %j are refused',
    (options) => {
      expect(attempt(() => newGame(options)).error?.code).toBe('invalid-options');
    },
  );

  test('a key whose value is undefined counts as absent', () => {
    const keys = [...Object.keys(newGame()), 'colour'];
    expect(newGame(Object.fromEntries(keys.map((key) => [key, undefined])))).toEqual(newGame());
  });

  test.each(starts)(
    'finishedGames are legal and over, and go no further, from start %#',
    (start) => {
      const law = fc.property(arbitraries.finishedGames(start), (game) => {
        expect(newGame(viaJson(game))).toStrictEqual(game);
        expect(isOver(game)).toBe(true);
        expect(fc.sample(arbitraries.games(game), 1)).toEqual([game]);
        expect(fc.sample(arbitraries.finishedGames(game), 1)).toEqual([game]);
      });
      fc.assert(law);
    },
  );

  test.each(starts)('refusedMoves are refused, with every code, from start %#', (start) => {
    const sample = fc.sample(arbitraries.refusedMoves(start), 200);
    for (const { game, move, code } of sample) {
      expect(newGame(viaJson(game))).toStrictEqual(game);
      expect(attempt(() => play(game, move)).error?.code).toBe(code);
    }
    expect(new Set(sample.map(({ code }) => code))).toEqual(
      new Set(['game-over', 'invalid-move', ...codes]),
    );
  });

  test('the generators refuse bad options at once', () => {
    for (const generator of Object.values(arbitraries)) {
      expect(attempt(() => generator({ colour: 'red' })).error?.code).toBe('invalid-options');
    }
  });
});

describe.each(libraries)('$name', ({ rules, arbitraries, starts }) => {
  test.each(starts)('playthroughs replay to the end, from start %#', (start) => {
    const law = fc.property(arbitraries.playthroughs(start), (moves) => {
      expect(rules.isOver(moves.reduce(rules.play, rules.newGame(start)))).toBe(true);
    });
    fc.assert(law);
  });
});

test('negative zero, which JSON cannot hold, never enters a game', () => {
  const corner = entrap.newGame({ player: { row: 1, col: 1 } });
  const games = [
    bowling.play(bowling.newGame({ rolls: [-0] }), -0),
    pig.newGame({ scores: [-0, -0], current: -0, turnTotal: -0 }),
    entrap.play(corner, { row: -0, col: -0 }),
  ];
  expect(viaJson(games)).toStrictEqual(games);
});

test('an enormous empty array is refused with a code, wherever a list is taken', () => {
  const vast = new Array(2 ** 32 - 1);
  const calls = [
    ...['rolls', 'fouls', 'splits'].map(
      (key) => () => bowling.newGame({ rolls: [0], [key]: vast }),
    ),
    ...[bowling.stats, bowling.standings, bowling.fromSlots, bowling.leaves].map(
      (take) => () => take(vast),
    ),
    () => pig.newGame({ scores: vast }),
    () => pig.newGame({ goal: vast }),
    () => entrap.newGame({ grid: vast }),
  ];
  for (const call of calls) expect(attempt(call).error?.code).toBe('invalid-options');
});

test.each([
  () => bowling.whoIsUp([null]),
  () => bowling.whoIsUp([{}]),
  () => bowling.whoIsUp([{ rolls: [], scoring: 'duckpin' }]),
  () => bowling.leaves([180]),
  () => bowlingArbitraries.games({}, { pins: 1 }),
  () => nameKey(undefined),
  () => bowlersOf(undefined),
  () => bowlersOf([null]),
  () => findMistakes(pig.newGame(), [[3, 4]]),
  () => findMistakes(pig.newGame(), [], {}),
])('an argument of the wrong kind is invalid-options (%#)', (call) => {
  expect(attempt(call).error?.code).toBe('invalid-options');
});

test('a piece, which TypeScript takes for a move, is one', () => {
  expect(entrap.formatMove(entrap.newGame().player)).toBe('22');
  const next = entrap.play(entrap.newGame(), { row: 3, col: 3 });
  expect(entrap.play(entrap.newGame(), next.player)).toEqual(next);
});
