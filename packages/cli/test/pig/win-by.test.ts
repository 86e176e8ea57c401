import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder } from '../folder.ts';
import { built, lab, lines } from '../lab.ts';

const HOLDING = 'pig --win-by holding --goal 10'.split(' ');

test('a player who rolls on at the goal can lose, and the computer holds and wins', async () => {
  const { stdout } = await lab([...HOLDING, '--dice', '5,5,1,2,6,6'], lines('y'));
  expect(stdout).toBe(`Pig: first to hold with 10 wins.

You 0, Computer 0. Your turn.
You rolled 5 and 5. Turn total: 10. Holding wins.
Roll again? (y/n): y
You rolled 1 and 2, and lose the turn's 10 points.

You 0, Computer 0. The computer's turn.
The computer rolled 6 and 6. Turn total: 12. Holding wins.
The computer holds. Its score is 12.

The computer wins, 12 to 0.
`);
});

test('optimal play holds at the goal', async () => {
  const flags = '--opponent optimal --first computer --dice 6,6'.split(' ');
  expect((await lab([...HOLDING, ...flags])).stdout).toContain('The computer wins, 12 to 0.');
});

test('a module that never holds is not asked at the goal', async () => {
  const bot = file('reckless.mjs', "export default () => 'roll';");
  const flags = ['--opponent', bot, '--first', 'computer', '--dice', '2,2,6,6'];
  expect((await built([...HOLDING, ...flags])).stdout).toContain('The computer wins, 16 to 0.');
});

test('a save keeps the rule, and its review counts rolling on', async () => {
  const path = join(folder, 'holding.json');
  await lab([...HOLDING, '--dice', '5,5,2,2', '--save', path], lines('q'));
  const refused = await lab(['pig', '--resume', path, '--win-by', 'reaching']);
  expect(refused.stderr).toContain('--win-by contradicts the save');
  const { stdout } = await lab(['pig', '--resume', path], lines('y', 'n'));
  expect(stdout).toContain('You win, 14 to 0.');
  const { mistakes } = JSON.parse((await lab(['pig', 'review', path, '--json'])).stdout);
  expect(mistakes).toMatchObject([{ turnTotal: 10, chose: 'roll', best: 'hold' }]);
});

test('a save of a game won by reaching does not name the rule, nor take the other', async () => {
  const path = join(folder, 'reaching.json');
  await lab(['pig', '--win-by', 'reaching', '--dice', '5,5', '--save', path], lines('q'));
  expect(readFileSync(path, 'utf8')).not.toContain('winBy');
  const resume = (way) => lab(['pig', '--resume', path, '--win-by', way], lines('q'));
  expect((await resume('holding')).stderr).toContain('--win-by contradicts the save');
  expect((await resume('reaching')).status).toBe(0);
});

test('advise takes a turn total past the goal', async () => {
  // With a goal of 2, the first roll that is not a 1 wins: a bust leaves 1 chance in 7.
  const flags = '--goal 2 --variant one-die --win-by holding --json';
  expect(JSON.parse((await lab(`pig advise 0 0 5 ${flags}`)).stdout)).toEqual({
    action: 'hold',
    roll: expect.closeTo(5 / 6 + 1 / 6 / 7, 9),
    hold: 1,
  });
  expect((await lab(`pig advise 2 0 5 ${flags}`)).stderr).toContain('That game is over');
});
