// Pig programs with habits and planted faults, run in this process. SEEDS=100 tries more seeds.
import { seededRandom } from '@lab/support';
import { describe, expect, test } from 'vitest';
import { checkProgram } from '../../../../src/checks/engine.ts';
import { pigSuite } from '../../../../src/checks/pig/scripted/suite.ts';
import { pigStudent } from '../student.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed);

const HABITS = [
  'asks a name',
  'asks if ready',
  'offers another game',
  'pauses',
  'pauses for both',
  'computer first',
  'swallows answers',
  'takes no answer for a no',
  'one idle die',
  'idle dice',
  'two idle pairs',
  'dice made each turn',
  'dice made each roll',
  'asks to start',
  'insists on a roll',
  'may pass a turn',
];
const FAULTS = [
  ['points are never banked', 'holding'],
  ['the turn is not passed', 'holding'],
  ['the computer plays on', 'goal'],
  ['the round is finished', 'goal'],
  ['100 is not enough', 'goal'],
  ['99 is enough', 'goal'],
  ['it holds above 20', 'computer-holds'],
  ['it holds at 19', 'computer-holds'],
  ['it holds at 18', 'computer-holds'],
  ['a 1 loses nothing', 'one-1'],
  ['a 1 loses the score', 'one-1'],
  ['the turn goes on after a 1', 'one-1'],
  ['only the first die busts', 'one-1'],
  ['the score survives two 1s', 'two-1s'],
  ["the computer's score survives", 'two-1s'],
  ['the computer banks after two 1s', 'two-1s'],
];

async function check(program, { answers = ['y', 'n'], ...terms } = {}) {
  const suite = pigSuite({ answers });
  const points = new Map(suite.topics.map(({ name }) => [name, 1]));
  let starts = 0;
  const { verdicts } = await checkProgram(
    suite,
    async (input) => (starts++, program(input)),
    { seed: 1, runs: 100, timeout: 5, shrinks: false, points, ...terms },
    () => undefined,
  );
  const failed = verdicts.filter(({ ok }) => !ok);
  const statuses = failed.map(({ name, status }) => `${name} ${status}`);
  return { failed, statuses, starts };
}

/** Every choice of up to `most` of the items. */
const subsetsOf = (items, most) =>
  items.reduce(
    (sets, item) => sets.flatMap((set) => (set.length < most ? [set, [...set, item]] : [set])),
    [[]],
  );

describe.each(['wins on reaching', 'wins on holding'])('a program that %s 100', (wins) => {
  const player =
    (...traits) =>
    (input) =>
      pigStudent(input, [wins, ...traits]);

  test.each(['no habit', 'offers another game'])(
    'passes if it is right, with %s',
    async (habit) => {
      for (const seed of SEEDS)
        expect((await check(player(habit), { seed, runs: 500 })).statuses).toEqual([]);
    },
  );

  test('fails nothing with any three habits', async () => {
    for (const habits of subsetsOf(HABITS, 3)) {
      const { statuses } = await check(player(...habits), { runs: 1 });
      expect([habits, statuses.filter((status) => !status.endsWith('unclear'))]).toEqual([
        habits,
        [],
      ]);
    }
  });

  test.each([
    ['pauses', ['one-1', 'two-1s']],
    ['pauses for both', ['one-1', 'two-1s']],
    ['it offers a roll after a 1', ['one-1']],
  ])('and %s is unclear only on %s', async (trait, topics) => {
    expect((await check(player(trait))).statuses).toEqual(topics.map((name) => `${name} unclear`));
  });

  test.each(FAULTS)('with the fault that %s fails %s first', async (fault, topic) => {
    for (const seed of SEEDS)
      expect((await check(player(fault), { seed })).statuses[0]).toBe(`${topic} failed`);
  });

  test.each(['50 is enough', 'it holds on a score of 20', 'it rolls once'])(
    'with the fault that %s, which spoils every game, is unclear',
    async (fault) => {
      const { failed } = await check(player(fault));
      expect(failed.map(({ status }) => status)).toEqual(Array(5).fill('unclear'));
    },
  );

  test('and finishes the round fails only the goal', async () => {
    expect((await check(player('the round is finished'))).statuses).toEqual(['goal failed']);
  });
});

const right = (input) => pigStudent(input, []);

test('what builds on a failed topic is blocked', async () => {
  const { statuses } = await check((input) => pigStudent(input, ['points are never banked']));
  expect(statuses.map((status) => status.split(' ')[1])).toEqual([
    'failed',
    ...Array(4).fill('blocked'),
  ]);
});

test.each([
  ['other words', right, ['r', 'h']],
  ['the words swapped', right, ['n', 'y']],
  ['another word for rolling', right, ['r', 'n']],
  [
    'dice of its own',
    (input) => right({ ...input, env: { LAB_DICE: '6,5,'.repeat(99) } }),
    ['y', 'n'],
  ],
])('with %s, every topic is unclear within 40 starts', async (_, program, answers) => {
  const { failed, starts } = await check(program, { answers });
  expect(failed.map(({ status }) => status)).toEqual(Array(5).fill('unclear'));
  expect(starts).toBeLessThanOrEqual(40);
  expect(failed[0].fault.describe(true).flat().join('\n')).toMatch(
    /source file.*--answers[^]*Moi \(/,
  );
});

test('dice that differ from run to run are named as the cause, and earn no verdict by luck', async () => {
  const random = seededRandom(1);
  const dice = () => Array.from({ length: 400 }, () => 1 + Math.floor(random() * 6));
  const rolling = (input) => right({ ...input, env: { LAB_DICE: dice().join() } });
  for (let trial = 0; trial < 50; trial++) {
    const { failed } = await check(rolling);
    expect(failed.map(({ status }) => status)).toEqual(Array(5).fill('unclear'));
    expect(failed[0].fault.actual).toMatch(/other numbers/);
  }
});

test('a time of day, a time taken and words picked by chance are no dice', async () => {
  let starts = 0;
  const chatty = async (input) => {
    const run = await right(input);
    const [second, word] = [10 + (starts++ % 50), 'ha'.repeat(starts)];
    return { ...run, stdout: `9:30:${second} ${word}\n${run.stdout}That took ${second} ms\n` };
  };
  expect((await check(chatty, { runs: 1 })).statuses).toEqual([]);
});

test('a program that is too slow to end a game is unclear', async () => {
  const { failed } = await check((input) => ({
    ...right(input),
    ending: { kind: 'hang', seconds: 5 },
  }));
  expect(failed.map(({ status }) => status)).toEqual(Array(5).fill('unclear'));
  expect(failed[0].fault.actual).toMatch(/still running/);
});

test('a report tells the game, the last that the program wrote, and what it was answered', async () => {
  const { failed } = await check((input) => pigStudent(input, ['100 is not enough']));
  const { describe: tell, run, input } = failed[0].fault;
  const report = tell(true).flat().join('\n');
  expect(report).toContain(`  ${run.stdout.trimEnd().split('\n').at(-1)}\nIt was answered`);
  expect(report).toMatch(/The human rolls .*, holds, and has 96\.\n.*\n.*, and wins with 100\./);
  expect(report).toContain(input.stdin.trimEnd().replaceAll('\n', ' '));
});
