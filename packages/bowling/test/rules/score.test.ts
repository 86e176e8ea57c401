import { newGame, score, scorecard } from '@lab/bowling';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, errorOf } from '../../../../checks/refusal.ts';
import { emptyFrames, FRAMES, plainScore, sum, TENTHS } from '../plain.ts';

const zeros = (count) => new Array(count).fill(0);

/** Tries every combination, and gives their number and those that either scorer gets wrong. */
function tryAll(before, lasts, after) {
  const wrong = [];
  let tried = 0;
  for (const a of FRAMES) {
    for (const b of FRAMES) {
      const start = [...before, a, b].flat();
      for (const last of lasts) {
        const frames = [...before, a, b, last, ...after];
        const rolls = start.concat(last, ...after);
        const expected = plainScore(frames);
        const card = scorecard({ scoring: 'traditional', rolls, fouls: [], splits: [] });
        if (score(rolls) !== expected || card.total !== expected) wrong.push(rolls);
        tried++;
      }
    }
  }
  return { tried, wrong: wrong.slice(0, 3) };
}

// A frame's score depends on two more frames at most, so these two cover every game.
test('every window of three frames agrees with a plain scorer', () => {
  expect(tryAll([], FRAMES, emptyFrames(7))).toEqual({ tried: 66 ** 3, wrong: [] });
});

test('every ending agrees with a plain scorer', () => {
  expect(tryAll(emptyFrames(7), TENTHS, [])).toEqual({ tried: 66 ** 2 * 241, wrong: [] });
});

test('exactly the 241 legal tenth frames are accepted', () => {
  const balls = Array.from({ length: 13 }, (_, n) => n - 1);
  const extend = (lists) => lists.flatMap((list) => balls.map((ball) => [...list, ball]));
  const candidates = [[[]]];
  for (let length = 0; length < 4; length++) candidates.push(extend(candidates[length]));
  const accepted = candidates
    .flat()
    .filter((tenth) => !errorOf(() => score([...zeros(18), ...tenth])));
  expect(accepted.toSorted()).toEqual(TENTHS.toSorted());
  expect(accepted).toHaveLength(241);
});

test.each([
  [300, new Array(12).fill(10)],
  [150, new Array(21).fill(5)],
  [122, [8, 1, 0, 9, 2, 8, 10, 6, 3, 7, 0, 5, 2, 10, 0, 6, 2, 8, 10]],
  [46, [...zeros(16), 10, 10, 7, 2]],
])('a known game scores %i', (total, rolls) => {
  expect(score(rolls)).toBe(total);
  expect([newGame({ rolls })].map(score)).toEqual([total]);
});

test('current-frame scoring needs nothing from later frames', () => {
  const frames = fc.array(fc.constantFrom([10], ...FRAMES), { minLength: 10, maxLength: 10 });
  const worth = (frame) =>
    frame.length === 1 ? 30 : sum(frame) + (sum(frame) === 10 ? frame[0] : 0);
  fc.assert(
    fc.property(frames, (game) => {
      expect(score(game.flat(), { scoring: 'current-frame' })).toBe(sum(game.map(worth)));
    }),
  );
  expect(score(new Array(10).fill(10), { scoring: 'current-frame' })).toBe(300);
  expect(codeOf(() => score(new Array(12).fill(10), { scoring: 'current-frame' }))).toBe(
    'game-over',
  );
});

test.each([
  ['unfinished', []],
  ['unfinished', zeros(19)],
  ['unfinished', [...zeros(18), 10, 5]],
  ['game-over', zeros(21)],
  ['too-many-pins', [5, 6, ...zeros(18)]],
  ['too-many-pins', [...zeros(18), 10, 5, 6]],
])('%s for %j', (code, rolls) => {
  expect(codeOf(() => score(rolls))).toBe(code);
});

test('a ball that is not a pin count is refused wherever it stands', () => {
  for (const junk of [11, 16, -1, 2.5, NaN, '5', null, undefined, 'foul', 1n, Symbol('s'), [1]]) {
    for (const rolls of [new Array(21).fill(5), new Array(12).fill(10)]) {
      const codes = rolls.map((_, index) => codeOf(() => score(rolls.with(index, junk))));
      expect(new Set(codes)).toEqual(new Set(['invalid-move']));
    }
  }
});

test('what is neither rolls nor a game is refused', () => {
  for (const junk of ['XXX', null, {}, 300])
    expect(codeOf(() => score(junk))).toBe('invalid-options');
  expect(codeOf(() => score(zeros(20), { scoring: 'duckpin' }))).toBe('invalid-options');
});
