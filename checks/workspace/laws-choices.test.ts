// What a bot or a server that is written against `Rules` may assume, in every variant of each game.
import * as bowling from '@lab/bowling';
import * as entrap from '@lab/entrap';
import * as pig from '@lab/pig';
import { seededRandom } from '@lab/support';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { attempt, AWKWARD, deepFreeze, libraries, NEVER_MOVES, viaJson } from '../games.ts';
import { codeOf } from '../refusal.ts';

const HOSTILE = [
  '{"__proto__":{"row":3,"col":3,"pins":3}}',
  '{"row":3,"col":3,"__proto__":{"cheat":true}}',
  '{"pins":3,"__proto__":null}',
  '{"toString":1,"valueOf":1,"toJSON":1,"length":2}',
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  `${'{"standing":'.repeat(20_000)}0${'}'.repeat(20_000)}`,
  `{"standing":[${'1,'.repeat(100_000)}1]}`,
].map((text) => JSON.parse(text));

const objectsIn = (value) =>
  typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];

describe.each(libraries)('$name', ({ name, rules, Refused, arbitraries, starts, nearMoves }) => {
  const { newGame, isOver, seatToMove, choices, outcomes, act, payoffs, isLegal, play } = rules;

  describe.each(starts)('from start %#', (start) => {
    const games = arbitraries.games(start);

    test('a game has either a seat with choices, or payoffs', () => {
      const law = fc.property(fc.oneof(games, arbitraries.finishedGames(start)), (game) => {
        const ended = [seatToMove(game) === undefined, choices(game).length === 0, !!payoffs(game)];
        expect(ended).toEqual(new Array(3).fill(isOver(game)));
      });
      fc.assert(law, { numRuns: 30 });
    });

    test('the outcomes are the legal moves, their chances sum to 1, and act gives one', () => {
      const law = fc.property(games, fc.nat(), (game, seed) => {
        const all = choices(deepFreeze(game)).flatMap((choice) => {
          const possible = outcomes(game, choice);
          const moves = possible.map(({ move }) => move);
          expect(possible.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
          const after = act(game, choice, seededRandom(seed));
          expect(moves).toContainEqual(after.move);
          expect(after.game).toEqual(play(game, after.move));
          return moves;
        });
        expect(all).toEqual(rules.legalMoves(game));
      });
      fc.assert(law, { numRuns: 20 });
    });

    test('a record of what act gave replays to the same positions', () => {
      const random = seededRandom(1);
      const [positions, moves] = [[newGame(start)], []];
      for (let game = positions[0]; !isOver(game); game = positions.at(-1)) {
        const open = choices(game);
        const after = act(game, open[Math.floor(random() * open.length)], random);
        positions.push(after.game);
        moves.push(after.move);
      }
      expect(rules.replay(viaJson({ game: name, start, moves }))).toEqual(positions);
    });
  });

  test('act gives fresh, plain data, or refuses as outcomes does and draws nothing', () => {
    const games = fc.oneof(...starts.map((start) => arbitraries.games(start)));
    const sent = fc.oneof(nearMoves, nearMoves, fc.constant('roll'), fc.jsonValue());
    const law = fc.property(games, sent, (game, choice) => {
      const random = vi.fn(() => 0.5);
      const { value, error } = attempt(() => act(deepFreeze(game), deepFreeze(choice), random));
      expect(codeOf(() => outcomes(game, choice))).toBe(error?.code);
      expect(isLegal(game, choice)).toBe(!attempt(() => play(game, choice)).error);
      if (error) {
        expect(error).toBeInstanceOf(Refused);
        expect(error.code === 'game-over').toBe(isOver(game));
        expect(random).not.toHaveBeenCalled();
      } else {
        expect(value.move).toStrictEqual(viaJson(value.move));
        expect(objectsIn(value).filter((part) => objectsIn(choice).includes(part))).toEqual([]);
      }
    });
    fc.assert(law, { numRuns: 500 });
  });

  test('what is no choice at all is invalid-move', () => {
    for (const junk of [...NEVER_MOVES, ...AWKWARD, ...HOSTILE]) {
      expect(codeOf(() => act(newGame(), junk, Math.random))).toBe('invalid-move');
      expect(codeOf(() => rules.replay({ game: name, start: {}, moves: [junk] }))).toBe(
        'invalid-move',
      );
      expect(isLegal(newGame(), junk)).toBe(false);
    }
  });
});

test('act refuses the dice and the cheats that play takes', () => {
  const jump = { row: 9, col: 0, cheat: true };
  for (const [rules, move] of [
    [pig, [6, 6]],
    [entrap, jump],
  ]) {
    expect(rules.isLegal(rules.newGame(), move)).toBe(true);
    expect(codeOf(() => rules.act(rules.newGame(), move, Math.random))).toBe('invalid-move');
  }
  expect(codeOf(() => entrap.act(entrap.newGame({ computerFirst: true }), jump))).toBe(
    'invalid-move',
  );
});

test('act rolls what rollDice would', () => {
  const [ours, theirs] = [seededRandom(7), seededRandom(7)];
  for (const variant of ['two-dice', 'one-die', 'two-dice', 'one-die']) {
    const game = pig.newGame({ variant });
    expect(pig.act(game, 'roll', ours).move).toEqual(pig.rollDice(game, theirs));
  }
});

test("act keeps a move's meaning, and none of its spare keys", () => {
  const corner = entrap.newGame({ player: { row: 1, col: 1 } });
  const step = { row: -0, col: 1, cheat: false, symbol: ['spare'] };
  expect(entrap.act(corner, step).move).toStrictEqual({ row: 0, col: 1 });
  for (const ball of ['foul', { pins: 8, split: true }, { standing: [10, 7] }])
    expect(bowling.act(bowling.newGame(), ball).move).toStrictEqual(ball);
});

test('seats and payoffs count alike', () => {
  const grid = Array.from({ length: 100 }, (_, cell) => cell < 50);
  expect(entrap.payoffs(entrap.newGame({ grid }))).toEqual([0, 1]);
  expect(entrap.seatToMove(entrap.newGame({ grid, computerFirst: true }))).toBe(1);
  expect(pig.seatToMove(pig.newGame({ scores: [0, 0, 0], current: 2 }))).toBe(2);
  expect(pig.payoffs(pig.newGame({ scores: [0, 0, 100], current: 2 }))).toEqual([0, 0, 1]);
  expect(bowling.payoffs(bowling.newGame({ rolls: new Array(12).fill(10) }))).toEqual([300]);
});
