import { cases } from '@lab/pig/cases';
import { seededRandom } from '@lab/support';
import { expect, test } from 'vitest';
import { lab, lines } from '../lab.ts';

test('a whole game, with every kind of roll', async () => {
  const dice = '3,4, 6,6,1,5, 2,2,1,1, 6,6,5,5, 1,2, 1,1, 6,6,6,6,3,3';
  const result = await lab(['pig', '--goal', '30', '--dice', dice], lines('n', 'ROLL', 'y', 'r'));
  expect(result).toEqual({
    status: 0,
    stderr: '',
    stdout: `Pig: first to 30 wins.

You 0, Computer 0. Your turn.
You rolled 3 and 4. Turn total: 7.
Roll again? (y/n): n
You hold. Your score is 7.

You 7, Computer 0. The computer's turn.
The computer rolled 6 and 6. Turn total: 12.
The computer rolled 1 and 5, and loses the turn's 12 points.

You 7, Computer 0. Your turn.
You rolled 2 and 2. Turn total: 4.
Roll again? (y/n): ROLL
You rolled 1 and 1, and lose everything. Your score is 0.

You 0, Computer 0. The computer's turn.
The computer rolled 6 and 6. Turn total: 12.
The computer rolled 5 and 5. Turn total: 22.
The computer holds. Its score is 22.

You 0, Computer 22. Your turn.
You rolled 1 and 2, and lose the turn.

You 0, Computer 22. The computer's turn.
The computer rolled 1 and 1, and loses everything. Its score is 0.

You 0, Computer 0. Your turn.
You rolled 6 and 6. Turn total: 12.
Roll again? (y/n): y
You rolled 6 and 6. Turn total: 24.
Roll again? (y/n): r
You rolled 3 and 3. Turn total: 30.

You win, 30 to 0.
`,
  });
});

test('the flags pick the variant, the first player and the opponent', async () => {
  const flags = '--variant one-die --first computer --opponent hold5 --goal 9 --dice 5,1,4';
  const { stdout } = await lab(`pig ${flags}`);
  expect(stdout).toContain('The computer rolled 5. Turn total: 5.\nThe computer holds.');
  expect(stdout).toMatch(/The computer wins, 9 to 0\.\n$/);
});

test('a bad answer is asked again, and q quits', async () => {
  const { stdout, stderr, status } = await lab('pig --dice 3,4 --no-echo', lines('y y', 'Q'));
  expect(stdout).toContain('Roll again? (y/n): Roll again? (y/n): \nYou quit.');
  expect([stderr, status]).toEqual([expect.stringContaining('"y y" is not an answer'), 0]);
});

test('running out of dice is an error, after every roll has been shown', async () => {
  const { stdout, stderr, status } = await lab('pig --dice 3,4,6,6', 'n');
  expect(stdout).toContain('The computer rolled 6 and 6.');
  expect([stderr, status]).toEqual([expect.stringContaining('dice ran out'), 1]);
});

test('a fresh seed is named, and repeats the game', async () => {
  const input = 'n\n'.repeat(500);
  const first = await lab('pig', input);
  const again = await lab(['pig', '--seed', /--seed (\d+)/.exec(first.stderr)[1]], input);
  expect(again).toEqual({ stdout: first.stdout, stderr: '', status: 0 });
});

test('a seed gives the same game on any machine', async () => {
  const { stdout } = await lab('pig --seed 1 --goal 40', 'y\nn\n'.repeat(50));
  await expect(stdout).toMatchFileSnapshot('../golden/pig.txt');
});

test('the first dice of consecutive seeds are fair, and independent of the last seed', () => {
  const die = (random) => Math.floor(6 * random());
  const rolls = Array.from({ length: 7201 }, (_, seed) => seededRandom(seed)).map((r) => [
    die(r),
    die(r),
  ]);
  const chiSquared = (pairs) => {
    const counts = new Array(36).fill(0);
    for (const [a, b] of pairs) counts[6 * a + b]++;
    return counts.reduce((total, seen) => total + (seen - 200) ** 2 / 200, 0);
  };
  // With 35 degrees of freedom, fair dice fall outside these bounds 1 time in 500.
  for (const pairs of [rolls.slice(1), rolls.slice(1).map(([a], seed) => [a, rolls[seed][0]])]) {
    expect(chiSquared(pairs)).toBeGreaterThan(14.7);
    expect(chiSquared(pairs)).toBeLessThan(66.6);
  }
});

test("cases prints the library's list as JSON", async () => {
  expect(JSON.parse((await lab('pig cases')).stdout)).toEqual(cases());
});
