// A refusal names what was wrong, and what would have been accepted.
import * as bowling from '@lab/bowling';
import { expect, test } from 'vitest';

const { fromSlots, handicap, newGame, parseGame, parseMove, play, replaceFrame } = bowling;
const PERFECT = parseGame('XXXXXXXXXXXX');
const WORLD = parseGame('XXXXXXXXXX', { scoring: 'current-frame' });
const SEVEN = parseGame('7');
const slots = (...first) => [...first, ...Array(21 - first.length).fill(0)];

test.each([
  [null, /^options must be an object, not null/],
  [{ scoring: 'duckpin' }, /^scoring must be .*current-frame.*, not "duckpin"/],
  [{ rolls: 7 }, /^rolls must be an array, not 7/],
  [{ rolls: [0, 11] }, /^rolls\[1] must be .*0 to 10, not 11/],
  [{ fouls: [0] }, /^fouls must be empty while rolls is empty, not \[0]/],
  [{ rolls: [8], splits: [1] }, /^An index in splits must be .*0, not 1/],
  [{ rolls: [0], fouls: [0, 0] }, /^fouls must be a list without repeats/],
  [{ rolls: [0], fouls: [0], splits: [0] }, /^rolls\[0] may be a foul or a split, not both/],
  [{ rolls: [3], fouls: [0] }, /^rolls\[0], a foul, must be 0, not 3/],
])('newGame(%j)', (options, words) => {
  expect(() => newGame(options)).toThrow(words);
});

test.each([
  [SEVEN, 2.5, /^Frame 1: a ball is a whole number of pins from 0 to 3, not 2.5\.$/],
  [SEVEN, '2', /0 to 3, "foul", { pins, split } or { standing }, not "2"/],
  [SEVEN, { pins: 1, split: true }, /this 1 cannot be a split: only the first ball at a rack/],
  [PERFECT, 0, /^Frame 10 is complete, so no more balls count/],
  [WORLD, 0, /current-frame scoring has no fill balls/],
])('a ball (%#)', (game, move, words) => {
  expect(() => play(game, move)).toThrow(words);
});

test.each([
  [() => parseMove(SEVEN, 'X'), /X needs a fresh rack; write \/ for a spare/],
  [() => parseMove(newGame(), '/'), /\/ needs a ball before it; write X/],
  [() => parseMove(SEVEN, 'q'), /"Q" is not a ball; write 0 to 3, \/, - or F/],
  [() => parseMove(newGame(), 'q'), /write 0 to 10, X, -, F or a split like S8/],
  [() => parseMove(SEVEN, 2), /a mark is text, not 2/],
  [() => parseGame(7), /notation is text, not 7/],
  [() => parseGame('X', 'world'), /^options must be an object, not "world"/],
  [() => parseGame('X', { scoring: 'world' }), /^scoring must be .*, not "world"/],
  [() => bowling.score(SEVEN), /unfinished, with roll 2 still to come/],
  [() => bowling.score(['foul']), /a roll is a whole number from 0 to 10, not "foul"/],
  [() => bowling.score('X'), /^What is scored must be a game or an array of rolls, not "X"/],
  [() => fromSlots(7), /^slots must be an array, not 7/],
  [() => fromSlots([1]), /^The number of slots must be 21, not 1/],
  [() => fromSlots(slots(0, 0, 10, 3)), /^Frame 2: the slot after a strike must be 0, not 3/],
  [() => replaceFrame(newGame(), 1, []), /No frame has been bowled/],
  [() => replaceFrame(SEVEN, 2, []), /^frame must be .*1, not 2/],
  [() => replaceFrame(SEVEN, 1, 7), /^moves must be an array, not 7/],
  [() => replaceFrame(SEVEN, 1, [10, 1]), /^Frame 1: it is complete, but more balls follow/],
  [() => replaceFrame(PERFECT, 2, [1]), /^Frame 2: later frames follow, so it needs roll 2/],
  [() => bowling.isSplit(7), /^standing must be an array, not 7/],
  [() => bowling.isSplit([11]), /^A pin must be .*1 to 10, not 11/],
  [() => bowling.isSplit([7, 7]), /^standing must be a list without repeats/],
  [() => bowling.stats(7), /^games must be an array, not 7/],
  [() => bowling.stats([301]), /^A total must be .*0 to 300, not 301/],
  [() => bowling.whoIsUp(7), /^games must be an array, not 7/],
  [() => bowling.whoIsUp([SEVEN, 7]), /^games\[1] must be a game, not 7/],
  [() => bowling.standings(7), /^entries must be an array, not 7/],
  [() => bowling.standings([{}]), /^An entry must be { name, score } with a finite score/],
  [() => handicap(150), /^options must be an object/],
  [() => handicap(150, { basis: 301, percent: 90 }), /^basis must be .*0 to 300, not 301/],
  [() => handicap(150, { basis: 220, percent: 201 }), /^percent must be .*0 to 200, not 201/],
  [() => handicap(301, { basis: 220, percent: 90 }), /^average must be .*0 to 300, not 301/],
  [() => handicap(-1, { basis: 220, percent: 90 }), /^average must be .*0 to 300, not -1/],
])('another call (%#)', (call, words) => {
  expect(call).toThrow(words);
});
