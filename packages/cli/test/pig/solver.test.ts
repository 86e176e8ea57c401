import { describe, expect, test } from 'vitest';
import { file } from '../folder.ts';
import { built, lab, lines } from '../lab.ts';

const json = async (args) => JSON.parse((await lab(`pig ${args} --json`)).stdout);

test('advise gives the opening odds', async () => {
  expect(await json('advise 0 0 0 --variant one-die')).toEqual({
    action: 'roll',
    roll: expect.closeTo(0.530592725, 8),
    hold: null,
  });
  expect((await lab('pig advise 0 0 0')).stdout).toContain('51.96% if you roll');
});

test('? gives the same advice in a game, and asks again', async () => {
  const { stdout } = await lab('pig --dice 3,4', lines('?', 'q'));
  const advice = (await lab('pig advise 0 0 7')).stdout;
  expect(stdout).toContain(`Roll again? (y/n): ?\n${advice}Roll again? (y/n): q`);
});

test('the optimal opponent goes on to the goal where hold20 would stop', async () => {
  const game = (opponent) =>
    lab(`pig --goal 22 --first computer --dice 5,5,5,5,2,2 --opponent ${opponent}`);
  expect((await game('optimal')).stdout).toContain('The computer wins, 24 to 0.');
  expect((await game('hold20')).stdout).toContain('The computer holds.');
});

test('match plays each pair once, in order, and ranks them', async () => {
  const { matches } = await json('match hold20 optimal hold5');
  expect(matches.map(({ a, b }) => `${a} ${b}`)).toEqual([
    'hold20 optimal',
    'hold20 hold5',
    'optimal hold5',
  ]);
  expect(matches[0].second).toBeCloseTo(1 - 0.55324325, 8);
  expect((await lab('pig match hold20 optimal')).stdout).toBe(
    lines(
      '#  Strategy    Wins  Going first  Going second',
      '1  optimal   53.35%       55.32%        51.38%',
      '2  hold20    46.65%       48.62%        44.68%',
      '',
      'hold20 beats optimal 48.62% of the time going first, 44.68% going second.',
    ),
  );
});

test('the chart has axes and a legend, and fits 80 columns', async () => {
  const { stdout } = await lab('pig chart --variant one-die --ascii');
  await expect(stdout).toMatchFileSnapshot('../golden/pig-chart.txt');
  expect(stdout).toMatch(/^([ -~]{0,80}\n)+$/);
  // Neller and Presser: at 0 to 0 optimal play holds at 21.
  expect((await json('chart --variant one-die')).firstHold[0][0]).toBe(21);
  expect((await json('chart --goal 1')).firstHold).toEqual([[null]]);
});

describe("a user's module", () => {
  test('plays, and sees itself as player 0', async () => {
    const ahead = file(
      'ahead.mjs',
      "export default (g) => (g.scores[0] + g.turnTotal > g.scores[1] ? 'hold' : 'roll');",
    );
    const { stdout } = await built(
      ['pig', '--opponent', ahead, '--dice', '3,4,2,2,2,2,3,3'],
      lines('n', 'q'),
    );
    expect(stdout).toContain('The computer holds. Its score is 8.');
  });

  test.each([
    [
      'throws.mjs',
      'export default () => { throw new Error("oops"); };',
      /scores 0 to 0.*turn total of \d.*oops/,
    ],
    ['nonsense.cjs', 'module.exports = () => 42;', /scores 0 to 0.*answered 42/],
    ['nothing.mjs', 'export const strategy = 1;', /default export/],
    ['broken.mjs', 'export default (', /SyntaxError/],
  ])('%s is named with the cause', async (name, source, cause) => {
    const path = file(name, source);
    for (const args of [
      ['match', 'hold20', path, 'hold5'],
      ['--first', 'computer', '--dice', '3,4', '--opponent', path],
    ]) {
      const { stderr, status } = await built(['pig', ...args]);
      expect(stderr.split('\n')).toEqual([expect.stringMatching(cause), '']);
      expect([stderr.startsWith(`${path}: `), status]).toEqual([true, 1]);
    }
  });
});

test.each([
  ['advise 95 0 5', 1],
  ['advise 0 100 0', 1],
  ['advise 0 0', 2],
  ['match hold20', 2],
  ['match hold20 missing.mjs', 2],
  ['match hold20 hold5 --goal 251', 2],
])('lab pig %s fails with %i', async (args, status) => {
  expect(await lab(`pig ${args}`)).toEqual({
    stdout: '',
    stderr: expect.stringMatching(/\w/),
    status,
  });
});
