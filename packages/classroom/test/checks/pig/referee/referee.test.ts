// The referee against one Pig program with a choice of habits and of faults, in this process.
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../../../scripts/measure.ts';
import { referee } from '../../../../src/checks/pig/referee/referee.ts';
import { TOPICS } from '../../../../src/checks/pig/referee/topics.ts';
import { livePigStudent } from '../student.js';

const HABITS = [
  'asks a name',
  'asks if ready',
  'offers another game',
  'pauses',
  'pauses for both',
  'computer first',
  'rolls for who starts',
  'one idle die',
  'two idle pairs',
  'dice made each turn',
  'dice made each roll',
  'asks to start',
  'insists on a roll',
  'may pass a turn',
  'numbers its players',
  'reads by the letter',
  'pauses before each of its rolls',
  'offers the hold first',
];
const FAULTS = [
  ['doubles count twice', 'holding'],
  ['doubles force a roll', 'holding'],
  ['the computer plays on', 'goal'],
  ['the round is finished', 'goal'],
  ['100 is not enough', 'goal'],
  ['99 is enough', 'goal'],
  ['50 is enough', 'goal'],
  ['it holds above 20', 'computer-holds'],
  ['it holds at 19', 'computer-holds'],
  ['it holds at 18', 'computer-holds'],
  ['it holds on a score of 20', 'computer-holds'],
  ['it rolls once', 'computer-holds'],
  ['a 1 loses nothing', 'one-1'],
  ['a 1 loses the score', 'one-1'],
  ['the turn goes on after a 1', 'one-1'],
  ['it offers a roll after a 1', 'one-1'],
  ['only the first die busts', 'one-1'],
  ['a roll with a 1 can win', 'one-1'],
  ['the score survives two 1s', 'two-1s'],
  ["the computer's score survives", 'two-1s'],
  ['the computer banks after two 1s', 'two-1s'],
  ['no winner is named', 'winner'],
  ['the winners are swapped', 'winner'],
  ['the human always wins', 'winner'],
  ['an exact win is given away', 'winner'],
];

/** Every fourth, from a place that differs between tests. EVERY_FAULT=1 takes them all. */
const some = (items, from) =>
  items.filter((_, at) => process.env.EVERY_FAULT || at % 4 === from % 4);

async function check(traits, die?, play = livePigStudent(traits, die)) {
  const points = new Map(TOPICS.map((name) => [name, 1]));
  const subject = { play, words: [], unheard: undefined };
  const { verdicts, notes } = await referee(subject, { points, timeout: 5 }, () => undefined);
  const failed = verdicts.filter(({ ok }) => !ok);
  const report = failed.flatMap(({ fault }) => fault?.describe(true).flat() ?? []).join('\n');
  return { statuses: failed.map(({ name, status }) => `${name} ${status}`), notes, report };
}

describe.each(['wins on reaching', 'wins on holding'])('a program that %s 100', (wins) => {
  test.each(HABITS)('passes with "%s", and any second habit', async (habit) => {
    for (const other of some(HABITS.slice(HABITS.indexOf(habit)), 0))
      expect([other, (await check([wins, habit, other])).statuses]).toEqual([other, []]);
  });

  test.each(FAULTS)('in which %s fails %s alone, whatever its habits', async (fault, topic) => {
    for (const habit of ['none', ...some(HABITS, fault.length)]) {
      const { statuses } = await check([wins, fault, habit]);
      expect([habit, statuses]).toEqual([habit, [`${topic} failed`]]);
    }
  });

  test.each(['none', 'a 1 loses nothing', 'the score survives two 1s'])(
    'is judged on its 1s wherever its computer holds: %s',
    async (fault) => {
      const topic = FAULTS.find(([name]) => name === fault)?.[1];
      for (const at of [5, 6, 8, 10, 12, 15, 16, 17, 25, 30]) {
        const { statuses } = await check([wins, `it holds at ${at}`, fault]);
        const failed = ['computer-holds', topic].filter(Boolean).map((name) => `${name} failed`);
        expect([at, statuses]).toEqual([at, failed]);
      }
    },
  );

  test.each([
    ['40 is enough', []],
    ['50 is enough, it holds at 25', ['computer-holds failed']],
    ['60 is enough, it holds at 23', ['computer-holds failed']],
    ["50 is enough, the computer's score survives", ['two-1s failed']],
    ['50 is enough, the computer plays on', []],
    ['50 is enough, rolls for who starts, offers another game', []],
  ])('but for a lower goal is judged against that: %s', async (traits, more) => {
    const { statuses } = await check([wins, ...traits.split(', ')]);
    expect(statuses).toEqual(['goal failed', ...more]);
  });

  test('and then plays a second game unasked keeps its marks for 1s', async () => {
    const { statuses } = await check([wins, 'it plays twice']);
    expect(statuses.filter((status) => !status.endsWith('blocked'))).toEqual(['goal failed']);
  });

  test('with a fault in each of five topics fails those five', async () => {
    const faults = ['50 is enough', 'it holds at 18', 'a 1 loses nothing'];
    const more = ['the score survives two 1s', 'no winner is named'];
    expect((await check([wins, ...faults, ...more])).statuses).toEqual(
      TOPICS.slice(1).map((name) => `${name} failed`),
    );
  });

  test.each(['points are never banked', 'the score is overwritten', 'the turn is not passed'])(
    'in which %s fails holding, and nothing else by itself',
    async (fault) => {
      const { statuses } = await check([wins, fault]);
      expect(statuses.filter((status) => !status.endsWith('blocked'))).toEqual(['holding failed']);
    },
  );

  test.each([
    ['none', []],
    ['a 1 loses nothing', ['one-1 failed']],
    ['a 1 loses the score', ['one-1 failed']],
    ['the score survives two 1s', ['two-1s failed']],
  ])('but never ends is judged by what it prints: %s', async (fault, more) => {
    const { statuses } = await check([wins, 'it never ends', fault]);
    expect(statuses).toEqual(['goal failed', ...more, 'winner blocked']);
  });
});

test.each([
  [1, 5, '1 to 5'],
  [0, 6, '0 to 5'],
  [0, 7, '0 to 6'],
  [1, 7, '1 to 7'],
])('a die from %i with %i faces gets a note, and costs nothing', async (least, count, faces) => {
  expect(await check([], { least, count })).toMatchObject({
    statuses: [],
    notes: [expect.stringContaining(faces)],
  });
});

test('a first roll that has its own code is no roll for who starts, though no score shows it', async () => {
  expect((await check(['has a first roll apart', 'shows no score'])).statuses).toEqual([]);
});

test("a pause at each of the computer's rolls is not taken for the human's choice", async () => {
  const traits = [
    'pauses before each of its rolls',
    'offers the hold first',
    'asks before each roll',
  ];
  expect((await check(traits)).statuses).toEqual([]);
});

test('a goal that leaves no room for a score and a stake blocks the 1s, and does not fail them', async () => {
  const { statuses } = await check(['wins on holding', '30 is enough', 'it holds at 12']);
  expect(statuses.slice(2)).toEqual(['one-1 blocked', 'two-1s blocked']);
});

test('a die with no 1 cannot be judged on 1s', async () => {
  const { statuses } = await check([], { least: 2, count: 6 });
  expect(statuses).toEqual(TOPICS.map((name) => `${name} unclear`));
});

test('a report tells the game, the rule and the lines of the program', async () => {
  const { report } = await check(['the score survives two 1s']);
  expect(report).toContain('You had 22, and rolled two 1s with 15 at stake.');
  expect(report).toContain('Your score should then be 0.');
  expect(report).toContain('You rolled 2+5, 2+6, 1+1, so your score should be 0.');
  expect(report).toContain('At that roll it wrote:\n  Toi (22): 1+1');
});

test('a program that leaves more to chance is unclear, and never failed', async () => {
  const play = livePigStudent(['99 is enough']);
  let games = 0;
  const restless = async (player) => {
    const run = await play(player);
    return { ...run, stdout: `${run.stdout}Lucky number ${games++ % 999}\n` };
  };
  const { statuses } = await check([], undefined, restless);
  expect(statuses).toEqual(TOPICS.map((name) => `${name} unclear`));
});

test('a program whose win is left to chance is unclear, and never failed', async () => {
  const plays = [livePigStudent([]), livePigStudent(['it never ends'])];
  const random = seeded(3);
  const { statuses, report } = await check([], undefined, (player) =>
    plays[Math.floor(2 * random())](player),
  );
  expect(statuses).toEqual(TOPICS.map((name) => `${name} unclear`));
  expect(report).toContain('a missing `return`');
});
