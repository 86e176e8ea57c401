import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { file, folder } from '../folder.ts';
import { lab, lines } from '../lab.ts';

let saves = 0;
async function saved(args, input) {
  const path = join(folder, `${saves++}.json`);
  await lab([...args.split(' '), '--save', path], input);
  return path;
}
const kept = (game) => join(import.meta.dirname, `${game}-1.json`);

describe('score', () => {
  const score = (...args) => lab(['bowling', 'score', ...args]);

  test('reads saves beside sheets, and makes no series of them', async () => {
    const lane = await saved('bowling --players Bo,Ada', `${'9- X '.repeat(10)}X X`);
    const alone = await saved('bowling', `Ada${' 4'.repeat(20)} done`);
    const sheet = file('week.csv', 'Name,Score\nBo,110\n');
    const { stdout, status } = await score(lane, alone, sheet, '--json');
    expect([JSON.parse(stdout).bowlers, status]).toEqual([
      [
        { name: 'Ada', games: 2, pinfall: 380, average: 190, high: 300 },
        { name: 'Bo', games: 2, pinfall: 200, average: 100, high: 110 },
      ],
      0,
    ]);
  });

  test('scores a save as it was bowled', async () => {
    const path = await saved(
      'bowling --players Ada --scoring current-frame',
      `X ${'1- '.repeat(9)}`,
    );
    expect((await score(path, '--card')).stdout).toMatch(/│ +30 │[^]*Ada +1 +39 /);
    expect(await score(path, '--scoring', 'traditional')).toMatchObject({
      stderr: expect.stringContaining('bowled with current-frame'),
      status: 1,
    });
  });

  test.each([
    [kept('bowling'), '"Ada" is left open in frame 2'],
    [kept('pig'), 'a save of "pig"'],
    [file('cut.json', '{"format":1,"game":"bowl'), 'not whole JSON'],
  ])('says why a save gives no score (%#)', async (path, cause) => {
    expect(await score(path)).toEqual({
      stdout: '',
      stderr: expect.stringContaining(cause),
      status: 1,
    });
  });
});

describe('analyze', () => {
  const analyze = (...args) => lab(['entrap', 'analyze', '--json', ...args]);

  test('reads where a save has got to, with its turn and its movement', async () => {
    const path = await saved('entrap --players Ada,Bo --movement orthogonal', lines('23', 'q'));
    const rows = new Array(10).fill('.'.repeat(10));
    const board = lines(rows.with(2, '..#H......').with(7, '.......C..'));
    const flags = ['--to-move', 'computer', '--movement', 'orthogonal'];
    const expected = await analyze(file('board.txt', board), ...flags);
    expect(await analyze(path)).toEqual({ ...expected, status: 0 });
    expect((await analyze(path, '--to-move', 'player')).status).toBe(2);
    expect((await analyze(path, '--movement', 'king')).status).toBe(2);
  });
});

describe('in Pig, a seat called computer', () => {
  const FLAGS = 'pig --players Computer,Ada --dice 3,4,3,4,3,4,2,2';

  test('is hold20, and is saved so', async () => {
    const path = await saved(FLAGS, 'q');
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
      players: ['hold20', 'Ada'],
      moves: [[3, 4], [3, 4], [3, 4], 'hold', [2, 2]],
    });
    const resume = (players) => lab(['pig', '--resume', path, '--players', players], 'q');
    expect((await resume('Computer,Ada')).status).toBe(0);
    expect((await resume('Ada,Computer')).status).toBe(2);
  });

  test('stays a person in a save', async () => {
    const save = { ...JSON.parse(readFileSync(kept('pig'), 'utf8')), players: ['computer', 'Ada'] };
    const path = file('person.json', JSON.stringify({ ...save, moves: [[3, 4]] }));
    expect(await lab(['pig', '--resume', path, '--players', 'computer,Ada'], 'q')).toMatchObject({
      stdout: expect.stringMatching(/computer's turn\.\nTurn total: 7\.\nRoll again/),
      status: 0,
    });
  });
});

describe('a record', () => {
  const record = (game, start, moves, more = {}) =>
    file(`${saves++}.json`, `\uFEFF${JSON.stringify({ ...more, game, start, moves }, null, 2)}`);
  const APP = { note: 'x'.repeat(300), format: 'league night', players: 7 };

  test('is scored from its own start and scoring, whatever keys an app adds', async () => {
    const start = { scoring: 'current-frame', rolls: [10] };
    const path = record('bowling', start, new Array(18).fill(1), APP);
    const { stdout, status } = await lab(['bowling', 'score', path, '--json']);
    expect([JSON.parse(stdout).games[0].total, status]).toEqual([30 + 18, 0]);
  });

  test('of Pig is reviewed by its own rules, for both seats', async () => {
    const start = { variant: 'one-die', goal: 20, scores: [19, 0], current: 1 };
    const { stdout } = await lab(['pig', 'review', record('pig', start, [[2], 'hold'], APP)]);
    expect(stdout).toMatch(
      /^Player 1 made no mistakes\.\n\nPlayer 2 made 1 .*\n {2}At 0 to 19 with 2/,
    );
  });

  test('of Entrap is reviewed and analysed from the middle of a game', async () => {
    // H has one cell to its left and three to its right. C has two.
    const free = [0, 2, 3, 4, 91, 92];
    const start = {
      grid: Array.from({ length: 100 }, (_, cell) => !free.includes(cell)),
      player: { row: 0, col: 1 },
      computer: { row: 9, col: 0 },
      turnCtr: 40,
    };
    const review = await lab(['entrap', 'review', record('entrap', start, [{ row: 0, col: 0 }])]);
    expect(review.stdout).toContain('After 40 turns: H moved to 00, which loses. 02 wins.');
    const path = record('entrap', start, [{ row: 0, col: 2 }], APP);
    const { stdout } = await lab(['entrap', 'analyze', path, '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ move: { row: 9, col: 1 }, outcome: 'loss' });
  });

  test.each([
    ['bowling score', record('pig', {}, []), 'a record of "pig", not of bowling'],
    ['pig review', record('entrap', {}, []), 'a record of "entrap", not of pig'],
    ['entrap review', record('bowling', {}, []), 'a record of "bowling", not of entrap'],
    ['entrap analyze', record('pig', {}, []), 'a record of "pig", not of entrap'],
    ['bowling score', record('bowling', {}, [7, 7]), 'That was move 2.'],
    ['bowling score', record('bowling', {}, [7]), 'The game is left open in frame 1'],
    ['pig review', record('pig', undefined, []), "A record's start must be an object"],
    ['pig review', record('pig', {}, null), "A record's moves must be an array"],
    ['pig review', record('pig', { scores: [0, 0, 0] }, []), 'exactly two players'],
    ['pig --resume', record('pig', {}, []), 'cannot be resumed'],
  ])('is refused by %s with the cause (%#)', async (command, path, cause) => {
    expect(await lab([...command.split(' '), path])).toMatchObject({
      stderr: expect.stringContaining(cause),
      status: 1,
    });
  });
});
