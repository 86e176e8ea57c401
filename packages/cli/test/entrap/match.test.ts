import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file } from '../folder.ts';
import { lab } from '../lab.ts';

/** A program that takes the first open step, after running `prelude` once in each process. */
function firstStepper(name, prelude = '') {
  const code = `#!${process.execPath}
${prelude}
require('node:readline').createInterface(process.stdin).on('line', (board) => {
  const at = board.indexOf('H');
  const isNear = (cell) => Math.hypot(Math.floor(cell / 10) - Math.floor(at / 10), (cell % 10) - (at % 10)) < 2;
  console.log(String([...board].findIndex((mark, cell) => mark === '.' && isNear(cell))).padStart(2, '0'));
});`;
  const path = file(name, code);
  chmodSync(path, 0o755);
  return path;
}

async function contest(...entries) {
  const flags = '--seed 1 --games 4 --timeout 600 --json'.split(' ');
  return JSON.parse((await lab(['entrap', 'match', ...entries, ...flags])).stdout);
}

test('wins against a bot do not count once it is disqualified in a later match', async () => {
  // Each pair has its own process, and making the folder fails the second time.
  const tires = firstStepper('tires', `require('node:fs').mkdirSync(__filename + '.ran');`);
  const { matches, standings, disqualified } = await contest(tires, 'easy', 'random');
  expect(disqualified).toMatchObject([{ stderr: expect.stringContaining('EEXIST') }]);
  expect({ matches, standings, disqualified: [] }).toEqual(await contest('easy', 'random'));
});

test('two copies of a bot split their games, and share a rank', async () => {
  const { standings } = await contest(firstStepper('one'), firstStepper('two'));
  expect(standings).toMatchObject([
    { rank: 1, share: 0.5 },
    { rank: 1, share: 0.5 },
  ]);
});
