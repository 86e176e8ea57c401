import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatGame } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folder } from '../folder.ts';
import { lab, lines } from '../lab.ts';

let saves = 0;
/** Plays on a lane, quits, and gives the balls that were saved and the complaints. */
async function lane(players, ...input) {
  const path = join(folder, `${saves++}.json`);
  const args = ['bowling', '--players', players, '--save', path];
  const { stdout, stderr } = await lab(args, lines(...input, 'q'));
  const complaints = stderr.replace(/^(You quit|To go on|Ignored).*\n/gm, '');
  return { moves: JSON.parse(readFileSync(path, 'utf8')).moves, complaints, stdout, path };
}

describe('a frame in one word', () => {
  test.each([
    ['7/', [7, 3]],
    ['9- --', [9, 0, 0, 0]],
    ['-5 f/', [0, 5, 'foul', 10]],
    ['S81 s7/', [{ pins: 8, split: true }, 1, { pins: 7, split: true }, 3]],
    [`${'10 '.repeat(9)}X72`, [...new Array(10).fill(10), 7, 2]],
  ])('%s is its balls', async (input, moves) => {
    expect(await lane('Ada', input)).toMatchObject({ moves, complaints: '' });
  });

  test.each([
    ['72', 'not 72'],
    ['XX', 'Frame 1: it is complete'],
    ['7/5', 'Frame 1: it is complete'],
    ['7X', 'X needs a fresh rack'],
    ['7.5', '"7.5" is not a ball'],
    ['-10', '"-10" is not a ball'],
  ])('%s is refused whole', async (input, cause) => {
    const complaints = expect.stringContaining(cause);
    expect(await lane('Ada,Bo', input)).toMatchObject({ moves: [], complaints });
  });

  test("is no roll in the handout's dialogue", async () => {
    expect((await lab('bowling', lines('Al', '7/'))).stderr).toContain('"7/" is not a ball');
  });
});

describe('fix', () => {
  const PLAYERS = 'Ada,Mary Jo,Player 1';
  const BEGUN = 'X 1 2 3 4 5 - X 6';
  const BALLS = [10, 1, 2, 3, 4, 5, 0, 10, 6];

  test.each([
    ['fix Ada 1 7/', [7, 3, 1, 2, 3, 4, 5, 0, 10, 6]],
    ['FIX mary  jo 1 x', [10, 10, 3, 4, 5, 0, 10, 6]],
    ['fix Player 1 1 8 1', [10, 1, 2, 8, 1, 5, 0, 10, 6]],
    ['fix 1 --', [10, 1, 2, 0, 0, 5, 0, 10, 6]],
    ['fix 2 9-', [10, 1, 2, 3, 4, 5, 0, 10, 9, 0]],
  ])('%s enters that frame again', async (fix, moves) => {
    expect(await lane(PLAYERS, BEGUN, fix)).toMatchObject({ moves, complaints: '' });
  });

  test.each([
    ['fix Ada 1 7', 'needs roll 2'],
    ['fix 2 7', 'needs roll 2'],
    ['fix Ada 1 7 2 1', 'it is complete'],
    ['fix Ada 1 7 7', 'Frame 1'],
    ['fix Ada 3 X', 'Ada has not begun frame 3'],
    ['fix Ada 0 X', 'no frame 0'],
    ['fix Ada 11 X', 'no frame 11'],
    ['fix Cy 1 X', '"Cy" is not on this lane'],
    ['fix Ada 1', 'Type fix'],
    ['fix', 'Type fix'],
  ])('%s is refused, and changes nothing', async (fix, cause) => {
    const complaints = expect.stringContaining(cause);
    expect(await lane(PLAYERS, BEGUN, fix)).toMatchObject({ moves: BALLS, complaints });
  });

  test('does not guess between two bowlers', async () => {
    expect((await lane('P,P 10', `${'X '.repeat(18)}XXX`, 'fix P 10 7 3 -')).complaints).toContain(
      'more than one frame',
    );
  });

  test('says what it changed, and then undo takes back the last ball, resumed or not', async () => {
    const { stdout, path } = await lane('Ada,Bo', 'X 1 2 3', 'fix 1 7/', 'u');
    expect(stdout).toContain("Ada's frame 1 was X and is now 7/\n");
    await lab(['bowling', '--resume', path], 'u q');
    expect(JSON.parse(readFileSync(path, 'utf8')).moves).toEqual([7, 3, 1]);
  });

  test('leaves the lane as if the frame had been entered rightly', async () => {
    const framesOf = finishedGames({ scoring: 'traditional' }).map((game) =>
      formatGame(game)
        .split(' ')
        .map((frame) => frame.replace(/^(\d)(\d)$/, '$1 $2')),
    );
    const law = fc.asyncProperty(framesOf, framesOf, fc.nat(9), async (ada, bo, frame) => {
      const typed = (first) => first.flatMap((marks, at) => [marks, bo[at]]).slice(0, -1);
      const fix = `fix Ada ${frame + 1} ${ada[frame]}`;
      const fixed = await lane('Ada,Bo', typed(ada.with(frame, '1 2')), fix);
      const { moves } = await lane('Ada,Bo', typed(ada));
      expect(fixed).toMatchObject({ moves, complaints: '' });
    });
    await fc.assert(law, { numRuns: 10 });
  });
});
