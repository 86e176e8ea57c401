import { formatGame, parseGame } from '@lab/bowling';
import { games } from '@lab/bowling/arbitraries';
import { forecast, skillOf } from '@lab/bowling/odds';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lab, lines } from '../lab.ts';

const odds = (marks, flags) => lab(['bowling', 'odds', '--game', marks, ...flags.split(' ')]);
const NINES = '9- '.repeat(9);

test("--json gives the library's forecast", async () => {
  const flags = '--average 170.5 --target 300 --scoring current-frame --json';
  const game = parseGame('X 7/', { scoring: 'current-frame' });
  expect(JSON.parse((await odds('X 7/', flags)).stdout)).toMatchObject({
    ...forecast(game, skillOf({ average: 170.5 })),
    target: { score: 300, chance: 0, needed: null },
  });
});

test('the picture fits 50 columns and a screen, and --ascii is ASCII', async () => {
  const check = async (game, average) => {
    const { stdout } = await odds(formatGame(game), `--average ${average} --target 200 --ascii`);
    expect(stdout).toMatch(/^([ -~]{0,50}\n){2,23}$/);
  };
  const averages = fc.integer({ min: 30, max: 280 });
  await fc.assert(fc.asyncProperty(games(), averages, check), { numRuns: 30 });
});

test.each([
  [`${NINES}7`, 'That needs at least 3 with the next ball.'],
  [`${NINES}72`, 'The game is over, with 90.\n91 is out of reach: the most is 90.'],
  [`${NINES}X`, '91 or more: 100%'],
])('a target of 91 after %s', async (marks, words) => {
  expect((await odds(marks, '--average 150 --target 91')).stdout).toContain(words);
});

test.each([
  '--average 29',
  '--average 281',
  '--average NaN',
  '--ascii',
  '--average 99 --target 301',
])('%s is wrong usage', async (flags) => {
  expect(await odds('X', flags)).toMatchObject({ status: 2, stdout: '' });
});

test("a lane's ? gives the chances, and what is needed", async () => {
  const { stdout } = await lab('bowling --players Ada,Bo', lines(NINES, NINES, '9- 7', '?', 'q'));
  expect(stdout).toMatch(/^Ada +90 +\d+%\nBo +88 to \d+ +\d+%\nA tie: \d+%$/m);
  expect(stdout).toContain('Bo needs 91 to be sure of winning, and at least 3 with this ball.');
});
