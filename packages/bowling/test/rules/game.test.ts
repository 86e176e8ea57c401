import { check, fromSlots, legalMoves, newGame, parseMove, play, toSlots } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { FRAMES, TENTHS } from '../plain.ts';

const after = (...moves) => moves.reduce(play, newGame());
const zeros = (count) => new Array(count).fill(0);

describe('playing', () => {
  test('fouls and splits are recorded by index', () => {
    expect(after('foul', 10, { pins: 8, split: true }, { pins: 1 })).toEqual({
      scoring: 'traditional',
      rolls: [0, 10, 8, 1],
      fouls: [0],
      splits: [2],
    });
  });

  test('only the standing pins can fall', () => {
    expect(legalMoves(after(7))).toEqual([0, 1, 2, 3]);
    expect(check(after(7), 4)).toEqual({
      code: 'too-many-pins',
      message: 'Frame 1: 4 pins is too many, with only 3 standing.',
    });
  });

  test('a split needs a fresh rack with two pins left', () => {
    const split = (pins) => ({ pins, split: true });
    expect(check(after(), split(9))?.code).toBe('invalid-move');
    expect(check(after(0), split(5))?.code).toBe('invalid-move');
    expect(check(after(...zeros(18), 10), split(8))).toBeUndefined();
  });

  test.each([
    { rolls: [6, 5] },
    { rolls: zeros(21) },
    { rolls: [3], fouls: [0] },
    { rolls: [0], fouls: [1] },
    { rolls: [0], fouls: [0, 0] },
    { rolls: [0], fouls: [0], splits: [0] },
    { rolls: [3, 4], splits: [1] },
    { fouls: [0] },
  ])('newGame refuses %j', (options) => {
    expect(codeOf(() => newGame(options))).toBe('invalid-options');
  });
});

describe('parseMove', () => {
  test.each([
    [[], '7', 7],
    [[], '10', 10],
    [[], ' x ', 10],
    [[3], '/', 7],
    [[0], '/', 10],
    [[], '-', 0],
    [[], 'f', 'foul'],
    [[], 's8', { pins: 8, split: true }],
  ])('after %j, %j is %j', (rolls, text, move) => {
    expect(parseMove(newGame({ rolls }), text)).toEqual(move);
  });

  test.each([
    [[0], 'X', 'invalid-notation'],
    [[], '/', 'invalid-notation'],
    [[], '', 'invalid-notation'],
    [[], '07', 'invalid-notation'],
    [[], 7, 'invalid-notation'],
    [[], '11', 'invalid-move'],
    [[7], '4', 'too-many-pins'],
    [zeros(20), '0', 'game-over'],
  ])('after %j, %j is %s', (rolls, text, code) => {
    expect(codeOf(() => parseMove(newGame({ rolls }), text))).toBe(code);
  });
});

describe('slots', () => {
  test('are the frames padded with zeros, and read back', () => {
    const nine = fc.array(fc.constantFrom([10], ...FRAMES), { minLength: 9, maxLength: 9 });
    fc.assert(
      fc.property(nine, fc.constantFrom(...TENTHS), (frames, tenth) => {
        const game = newGame({ rolls: [...frames, tenth].flat() });
        const slots = [...frames.flatMap(([a, b = 0]) => [a, b]), ...[...tenth, 0].slice(0, 3)];
        expect(toSlots(game)).toEqual(slots);
        expect(fromSlots(slots)).toEqual(game);
      }),
    );
  });

  test('hold any game, and read back', () => {
    fc.assert(
      fc.property(finishedGames(), (game) => {
        expect(fromSlots(toSlots(game)).rolls).toEqual(game.rolls);
      }),
    );
  });

  test('round-trip under current-frame scoring', () => {
    const game = newGame({ scoring: 'current-frame', rolls: new Array(10).fill(10) });
    expect(fromSlots(toSlots(game), { scoring: 'current-frame' })).toEqual(game);
  });

  test('lose no pins silently', () => {
    expect(codeOf(() => fromSlots([10, 3, ...zeros(19)]))).toBe('too-many-pins');
    expect(codeOf(() => fromSlots([...zeros(20), 3]))).toBe('game-over');
    expect(codeOf(() => fromSlots(zeros(20)))).toBe('invalid-options');
    expect(codeOf(() => toSlots(after(3)))).toBe('unfinished');
  });
});
