import { replay } from '@lab/bowling';
import { cases } from '@lab/bowling/cases';
import { expect, test } from 'vitest';
import { student } from '../../../classroom/test/checks/bowling/student.js';
import { FAULTS, studentScore } from '../faulty-scorers.ts';
import { FRAMES, plainScore, sum, TENTHS } from '../plain.ts';

const CASES = cases();
const FINISHED = CASES.filter(({ expected }) => expected.score !== null);

function framesOf(rolls) {
  const rest = [...rolls];
  const frames = Array.from({ length: 9 }, () => rest.splice(0, rest[0] === 10 ? 1 : 2));
  return [...frames, rest];
}

/** The step of each ball in a frame: its place, the pins standing, the bonuses owed and its count. */
function stepsIn(frames, frame) {
  const [older, last, own] = [frames[frame - 2] ?? [], frames[frame - 1] ?? [], frames[frame]];
  const afterStrike = Number(last[0] === 10);
  const owed = [Number(sum(last) === 10) + afterStrike * Number(older[0] === 10), afterStrike, 0];
  let standing = 10;
  return own.map((pins, ball) => {
    const step = [frame, ball, standing, owed[ball], owed[ball + 1], pins].join();
    const onFillBall = frame === 9 && ball === 1 && own[0] === 10;
    standing = standing - pins || 10;
    return `${step},${onFillBall}`;
  });
}

test('at most 300 finished games take all 1,718 steps of scoring', () => {
  const all = new Set();
  for (let frame = 0; frame < 10; frame++) {
    for (const before of [[[0, 0]], [[0, 10]], [[10]], [[10], [10]]]) {
      const earlier = [...new Array(9).fill([0, 0]), ...before].slice(9 + before.length - frame);
      for (const own of frame < 9 ? FRAMES : TENTHS)
        for (const step of stepsIn([...earlier, own], frame)) all.add(step);
    }
  }
  const taken = FINISHED.map(({ moves }) => framesOf(moves)).flatMap((frames) =>
    frames.flatMap((_, frame) => stepsIn(frames, frame)),
  );
  expect(all.size).toBe(1718);
  expect(new Set(taken)).toEqual(all);
  expect(FINISHED.length).toBeLessThanOrEqual(300);
});

test('a second scorer agrees with every score and running total', () => {
  for (const { moves, expected } of FINISHED)
    expect(expected.score).toBe(plainScore(framesOf(moves)));
  for (const { moves, expected } of CASES) {
    let [at, total] = [0, 0];
    const totals = Array.from({ length: 10 }, () => {
      const [first, second, third] = moves.slice(at);
      at += first === 10 ? 1 : 2;
      total += first + second + (first + second >= 10 ? third : 0);
      return Number.isNaN(total) ? null : total;
    });
    expect(expected).toEqual({ score: totals[9], runningTotals: totals });
  }
});

test('a refused ball fits no frame, and its code says why', () => {
  for (const { moves, expected, refused } of CASES) {
    expect(refused).not.toEqual([]);
    for (const { move, code } of refused) {
      const frames = framesOf([...moves, move]);
      const last = frames.findLastIndex((frame) => frame.length > 0);
      const fits = (whole) => frames[last].every((pins, ball) => pins === whole[ball]);
      expect((last < 9 ? FRAMES : TENTHS).some(fits)).toBe(false);
      const why = move < 0 || move > 10 ? 'invalid-move' : 'too-many-pins';
      expect(code).toBe(expected.score === null ? why : 'game-over');
    }
  }
});

test('each case is a record in plain JSON, with a name of its own', () => {
  expect(JSON.parse(JSON.stringify(CASES))).toStrictEqual(cases());
  expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
  for (const each of CASES) expect(replay(each).at(-1).rolls).toEqual(each.moves);
});

test.each(Object.entries(FAULTS))('the cases find that %s', (_, fault) => {
  const passes = ({ moves, expected }) => studentScore(moves, fault) === expected.score;
  expect(FINISHED.every(passes)).toBe(false);
});

/** Whether the course's program, given all the games as one lineup, reports their scores. */
function scoresAll(fault?) {
  const answers = FINISHED.flatMap(({ moves }, index) => [`P${index}`, ...moves]);
  const output = student([...answers, 'done'].join('\n'), fault);
  return FINISHED.every(({ expected }, index) =>
    output.includes(`\nP${index} scored ${expected.score}.`),
  );
}

test("the course's program passes when it has no fault", () => {
  expect(scoresAll()).toBe(true);
});

test.each([
  'second rolls dropped',
  'a miss and then ten is a strike',
  'a strike is a flat 30',
  'a double looks one frame ahead',
  'strikes in the ninth and tenth',
  'X 0 in the tenth is skipped',
  'X 5 X reads past the array',
  '10 0 across two frames is a strike',
  'a third roll always',
  'no third roll after a strike and then 1 to 9',
  'the third roll asked twice after 0 10',
  'rolls left over',
  'a score left over',
])("the cases find the course's fault: %s", (fault) => {
  expect(scoresAll(fault)).toBe(false);
});
