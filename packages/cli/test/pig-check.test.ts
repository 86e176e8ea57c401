// Pig programs with habits and planted faults, run in this process. SEEDS=100 tries more seeds.
import { describe, expect, test } from 'vitest';
import { checkProgram } from '../src/checking/engine.ts';
import { seededRandom } from '../src/options/chance.ts';
import { pigSuite } from '../src/pig/check/suite.ts';
import { pigStudent } from './pig-student.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed);

const HABITS = {
  'asks a name': 'before the game',
  'asks if ready': 'before the game',
  'offers another game': 'after the game',
  pauses: 'pauses after a 1',
  'pauses for both': 'pauses after a 1',
  'computer first': 'the computer move first',
  'idle dice': '2 dice before the game',
  'swallows answers': 'one at a time',
};
const RARE_HABITS = {
  'one idle die': 'a die before the game',
  'two idle pairs': '4 dice before the game',
  'dice made each turn': 'before each turn',
  'dice made each roll': 'before each roll',
  'asks to start': 'before the first roll',
  'insists on a roll': 'before the first roll',
  'may pass a turn': 'before the first roll',
};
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
  ['it offers a roll after a 1', 'one-1'],
  ['only the first die busts', 'one-1'],
  ['the score survives two 1s', 'two-1s'],
  ["the computer's score survives", 'two-1s'],
  ['the computer banks after two 1s', 'two-1s'],
];

const MISREADINGS = [
  ['50 is enough', 'goal', 'at about 50'],
  ['it holds on a score of 20', 'computer-holds', 'when its score is 20'],
  ['it rolls once', 'computer-holds', 'after every roll'],
];

async function check(program, { answers = ['y', 'n'], ...terms } = {}) {
  const suite = pigSuite({ answers });
  const points = new Map(suite.topics.map(({ name }) => [name, 1]));
  let starts = 0;
  const { verdicts, notes } = await checkProgram(
    suite,
    async (input) => (starts++, program(input)),
    { seed: 1, runs: 100, timeout: 5, shrinks: false, points, ...terms },
    () => undefined,
  );
  const failed = verdicts.filter(({ ok }) => !ok);
  const statuses = failed.map(({ name, status }) => `${name} ${status}`);
  return { failed, statuses, notes: notes.join('\n'), starts };
}

const subsetsOf = (items) =>
  items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

describe.each(['wins on reaching', 'wins on holding'])('a program that %s 100', (wins) => {
  const player =
    (...traits) =>
    (input) =>
      pigStudent(input, [wins, ...traits]);

  test('passes if it is right, with no habit named', async () => {
    for (const seed of SEEDS)
      expect(await check(player(), { seed, runs: 500 })).toMatchObject({ statuses: [], notes: '' });
  });

  test('passes with any of the habits together, each named, in at most 260 starts', async () => {
    for (const habits of subsetsOf(Object.keys(HABITS))) {
      const runs = habits.length % 7 === 0 ? 100 : 1;
      const { statuses, notes, starts } = await check(player(...habits), { runs });
      expect([habits, statuses]).toEqual([habits, []]);
      const named = Object.values(HABITS).filter((words) => notes.includes(words));
      for (const habit of habits) expect(named, habits.join()).toContain(HABITS[habit]);
      expect(notes.split('\n').filter(Boolean)).toHaveLength(
        new Set(habits.map((habit) => HABITS[habit])).size,
      );
      expect(starts, habits.join()).toBeLessThanOrEqual(260);
    }
  });

  test.each(Object.entries(RARE_HABITS))('passes with %s', async (rare, words) => {
    const { statuses, notes } = await check(player(rare), { runs: 10 });
    expect([statuses, notes]).toEqual([[], expect.stringContaining(words)]);
    // With a second habit the starts may run out, but that must not be taken for a fault.
    for (const habit of Object.keys(HABITS).filter((name) => name !== 'idle dice')) {
      const { failed } = await check(player(rare, habit), { runs: 1 });
      expect([habit, failed.filter(({ status }) => status !== 'unclear')]).toEqual([habit, []]);
    }
  });

  test('that swallows answers is not taken to hold when it reads nothing', async () => {
    const { statuses, notes } = await check(
      player('swallows answers', 'takes no answer for a no'),
      { runs: 1 },
    );
    expect([statuses, notes]).toEqual([[], expect.stringContaining('one at a time')]);
  });

  test.each(FAULTS)('with the fault that %s fails %s first', async (fault, topic) => {
    for (const seed of SEEDS)
      expect((await check(player(fault), { seed })).statuses[0]).toBe(`${topic} failed`);
    for (const habit of Object.keys(HABITS)) {
      const { statuses } = await check(player(fault, habit), { runs: 10 });
      // A computer that plays alone never asks anything, so there is no dialogue to understand.
      const isMute = fault === 'the turn is not passed' && habit === 'computer first';
      expect([habit, statuses[0]]).toEqual([habit, `${topic} ${isMute ? 'unclear' : 'failed'}`]);
    }
  });

  test('and may pass a turn unrolled passes with any other habit', async () => {
    for (const habit of Object.keys(HABITS)) {
      const { statuses, starts } = await check(player('may pass a turn', habit));
      expect([habit, statuses]).toEqual([habit, []]);
      expect(starts, habit).toBeLessThanOrEqual(260);
    }
  });

  test.each(['asks to start', 'insists on a roll'])(
    'and %s is not given a second game by a spare answer',
    async (habit) => {
      const traits = [habit, 'offers another game'];
      expect((await check(player(...traits), { runs: 10 })).statuses).toEqual([]);
      const late = await check(player(...traits, 'the round is finished'), { runs: 10 });
      expect(late.statuses).toEqual(['goal failed']);
    },
  );

  test.each(MISREADINGS)('with the fault that %s fails only %s', async (fault, topic, words) => {
    for (const habit of ['none', 'asks a name', 'asks if ready', 'pauses', 'swallows answers']) {
      const { statuses, notes } = await check(player(fault, habit), { runs: 10 });
      const sure = statuses.filter((status) => !status.endsWith('unclear'));
      expect([habit, sure, statuses.length]).toEqual([habit, [`${topic} failed`], 5]);
      expect(notes).toContain(words);
    }
  });

  test('and finishes the round fails only the goal', async () => {
    for (const habit of ['none', ...Object.keys(HABITS)])
      expect((await check(player('the round is finished', habit))).statuses).toEqual([
        'goal failed',
      ]);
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
  expect(failed[0].fault.describe(true).flat().join('\n')).toMatch(/--answers[^]*Moi \(/);
});

test('dice that differ from run to run are named as the cause, and earn no verdict by luck', async () => {
  const random = seededRandom(1);
  const dice = () => Array.from({ length: 400 }, () => 1 + Math.floor(random() * 6));
  const rolling = (input) => right({ ...input, env: { LAB_DICE: dice().join() } });
  for (let trial = 0; trial < 50; trial++) {
    const { failed, notes } = await check(rolling);
    expect([failed.map(({ status }) => status), notes]).toEqual([Array(5).fill('unclear'), '']);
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

test('a game to 50 fails only the goal when the computer moves first', async () => {
  const { statuses } = await check((input) =>
    pigStudent(input, ['50 is enough', 'computer first']),
  );
  expect(statuses.filter((status) => !status.endsWith('unclear'))).toEqual(['goal failed']);
});

test('a report shows the last that the program wrote, and what it was answered', async () => {
  const { failed } = await check((input) =>
    pigStudent(input, ['asks a name', '100 is not enough']),
  );
  const { describe: tell, run, input } = failed[0].fault;
  const report = tell(true).flat().join('\n');
  expect(report).toContain(`  ${run.stdout.trimEnd().split('\n').at(-1)}\nIt was answered`);
  expect(report).toContain(input.stdin.trimEnd().replaceAll('\n', ' '));
});
