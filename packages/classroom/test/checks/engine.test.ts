// What the check makes of a bowling program's habits, and what its report shows. It runs in this process.
import { describe, expect, test } from 'vitest';
import { bowlingSuite } from '../../src/checks/bowling/suite.ts';
import { checkProgram } from '../../src/checks/engine.ts';
import { asJson, asJunit } from '../../src/checks/formats.ts';
import { describeResult, linesInQuestion } from '../../src/checks/report.ts';
import { topicNames } from '../../src/checks/suite.ts';
import { student } from './bowling/student.js';

const SUITE = bowlingSuite({});
const WORST = /^(\w+) did the worst by scoring (\S+)\.$/m;
const WINNER = /^(\w+) won the game by scoring (\S+)\.$/m;

/** A habit changes a run. */
const rewording = (change) => (run) => ({ ...run, stdout: change(run.stdout) });
const labelled = (worst, winner) =>
  rewording((text) => text.replace(WORST, worst).replace(WINNER, winner));
const withNoPlayers = (change) => (run) =>
  run.stdout.includes('No players') ? { ...run, ...change(run) } : run;
const exit = (status) => ({ kind: 'exit', status });

const status1 = withNoPlayers(() => ({ ending: exit(1) }));
const playsOn = withNoPlayers(({ stdout }) => ({
  stdout: `${stdout}Enter score for frame 1, roll 1: `,
}));
const negative = rewording((text) => text.replace(/(scored|scoring) (?=[1-9])/g, '$1 -'));
const blankWorst = labelled(' did the worst by scoring 0.', '$&');
const swapped = labelled('Top: $1 $2', 'Bottom: $1 $2');
const numberFirst = rewording((text) => text.replace(/^(\w+) scored (\S+)\.$/gm, '$2 for $1'));
const winnerFirst = rewording((text) => text.replace(/(.*\n)(.*\n)$/, '$2$1'));
const nameless = rewording((text) => text.replace(/^\w+ (scored|did|won).* (\d+)\.$/gm, '= $2'));

async function check(habits, { fault, wording, topics = topicNames(SUITE) } = {}) {
  const program = async ({ stdin }) =>
    habits.reduce((run, habit) => habit(run), {
      ending: exit(0),
      stdout: student(stdin, fault, wording),
      stderr: '',
    });
  const points = new Map(topics.map((name) => [name, 1]));
  const terms = { seed: 1, runs: 30, timeout: 5, shrinks: true, points };
  const result = await checkProgram(SUITE, program, terms, () => undefined);
  const having = (wanted) =>
    result.verdicts.filter(({ status }) => status === wanted).map(({ name }) => name);
  return {
    result,
    failed: having('failed'),
    blocked: having('blocked'),
    unclear: having('unclear'),
    report: describeResult(
      result,
      { command: ['a.out'], model: 'lab', seed: 1 },
      (_, text) => text,
    ),
  };
}

describe('habits', () => {
  const HABITS = [
    ['status 1 for no players', status1, []],
    ['the number first', numberFirst, ['wording']],
    ['negative scores', negative, ['open-frames']],
    ['playing on after done', playsOn, ['no-players']],
    ['top and bottom swapped', swapped, ['players', 'wording']],
    ['a blank worst', blankWorst, ['players']],
  ];

  test.each(HABITS)('%s', async (_, habit, failed) => {
    expect(await check([habit])).toMatchObject({ failed, unclear: [] });
  });

  test.each(
    HABITS.flatMap((one, at) =>
      HABITS.slice(at + 1).map((other) => [one[0], other[0], one, other]),
    ),
  )('%s and %s hide nothing of each other', async (_, __, [, first, one], [, second, other]) => {
    const { failed, blocked } = await check([second, first]);
    const expected = new Set([...one, ...other]);
    expect([...failed, ...blocked]).toEqual(expect.arrayContaining([...expected]));
    expect(failed.filter((name) => !expected.has(name))).toEqual([]);
  });

  test.each([
    ['a miss and then ten is a strike', 'spares'],
    ['a double looks one frame ahead', 'streaks'],
    ['only the best and worst listed', 'players'],
    ['the best and worst swapped', 'players'],
    ['a tie for worst', 'ties'],
    ['the worst starts at 300', 'whole-games'],
    ['no players', 'no-players'],
  ])('%s fails %s under harmless habits', async (fault, topic) => {
    const { failed } = await check([status1], { fault, wording: 'number-first' });
    expect(failed).toEqual([topic, 'wording']);
  });

  test.each([
    ['Traceback (most recent call last):\n  File "b.py", line 3\nIndexError', ['no-players']],
    ['Exception in thread "main" java.lang.Error\n\tat B.main(B.java:3)', ['no-players']],
    ['Error: no players', []],
  ])('status 1 with %j fails %j', async (stderr, failed) => {
    const habit = withNoPlayers(() => ({ ending: exit(1), stderr }));
    expect(await check([habit])).toMatchObject({ failed });
  });

  test('a greeting is no result', async () => {
    const greets = rewording((text) => `The best score is 300 points!\n${text}`);
    expect(await check([greets])).toMatchObject({ failed: ['wording'], unclear: [] });
  });
});

describe('a report', () => {
  test.each([
    [
      blankWorst,
      'John did the worst by scoring 7.\nIt printed:\n   did the worst by scoring 0.\n\n',
    ],
    [swapped, 'John did the worst by scoring 5.\nIt printed:\n  Bottom: Cheryl 7\n\n'],
    [playsOn, 'It printed:\n  Enter score for frame 1, roll 1:\n\n'],
  ])('shows the wrong line alone (%#)', async (habit, words) => {
    expect((await check([habit])).report).toContain(words);
  });

  test('shows the prompt that asks for a ball too many, whatever else differs', async () => {
    const reworded = rewording((text) => text.replaceAll("player's", 'a'));
    const { report } = await check([reworded], { fault: 'a third roll always' });
    expect(report).toMatch(/Prompt 1 is not[^]*Prompt 22 is not.*\n.*\n.*frame 10, roll 3:"/);
  });

  test('tells of a blocked topic only if what blocks it was not picked', async () => {
    const fault = 'second rolls dropped';
    const all = await check([], { fault });
    expect([all.blocked.includes('last-frames'), all.report.match(/^== .*/gm)]).toEqual([
      true,
      ['== open-frames =='],
    ]);
    expect(await check([], { fault, topics: ['spares'] })).toMatchObject({ failed: ['spares'] });
    expect(await check([], { fault, topics: ['spares', 'wording'] })).toMatchObject({
      blocked: ['spares'],
      report: expect.stringContaining('== spares ==\nIt builds on open-frames'),
    });
  });
});

describe('what is not understood', () => {
  test("unknown labels pass in the handout's order, with a note", async () => {
    const { result, failed, report } = await check([], { wording: 'spanish' });
    const { topics } = JSON.parse(asJson(result, 1));
    expect(failed).toEqual(['wording']);
    expect(topics[6].note).toContain('"Peor: ... con ..." and "Ganador: ... con ..."');
    expect(report.split('Peor: ...')).toHaveLength(2);
  });

  test('in another order they are unclear, though known ones pass', async () => {
    const { result, unclear } = await check([winnerFirst], { wording: 'spanish' });
    expect(unclear).toEqual(['players', 'ties', 'whole-games']);
    expect(linesInQuestion(result.verdicts[6])).toEqual([
      'Ganador: Cheryl con 7',
      'Peor: John con 5',
    ]);
    expect(asJunit([{ ...result.verdicts[6], output: '' }], 'lab')).toContain('"players unclear"');
    expect(await check([winnerFirst])).toMatchObject({ failed: ['wording'], unclear: [] });
  });

  test('scores with no names fail the topics that need a name', async () => {
    expect(await check([nameless])).toMatchObject({
      failed: ['players', 'ties', 'wording'],
      blocked: [],
      unclear: [],
    });
  });

  test('a fault in learning a program is that of every topic', async () => {
    const run = { ending: exit(0), stdout: 'Eh?\n', stderr: '' };
    const fault = {
      input: { stdin: '' },
      run,
      expected: '',
      actual: '',
      isUnclear: true,
      describe: () => [],
    };
    const points = new Map([
      ['spares', 1],
      ['ties', 2],
    ]);
    const { verdicts } = await checkProgram(
      { ...SUITE, learn: async () => fault },
      async () => run,
      { seed: 1, runs: 1, timeout: 5, shrinks: true, points },
      () => undefined,
    );
    expect(verdicts.map((verdict) => [verdict.status, linesInQuestion(verdict)])).toEqual([
      ['unclear', ['Eh?']],
      ['unclear', ['Eh?']],
    ]);
  });
});
