import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { movesOf } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import { formatMove, legalMoves } from '@lab/entrap';
import { newGame } from '@lab/pig';
import { solve } from '@lab/pig/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionsOf } from '../../src/entrap/saving.ts';
import { gameOf } from '../../src/pig/saving.ts';
import { file, folder } from '../folder.ts';
import { BUILT, built, lab, lines, start } from '../lab.ts';

let saves = 0;
const newPath = () => join(folder, `${saves++}.json`);
const read = (path) => readFileSync(path, 'utf8');
const kept = (game) => read(join(import.meta.dirname, `${game}-1.json`));
const markOf = (move) => (move === 'foul' ? 'F' : move.split ? `S${move.pins}` : move);

/** Plays to the end, quitting before each answer whose number is in `quits`. `answer` sees the save. */
async function playOut(args, answer, quits) {
  const path = newPath();
  let asked = 0;
  for (let flags = [...args, '--save', path]; ; flags = [args[0], '--resume', path]) {
    let hasQuit = false;
    const type = async () => {
      hasQuit = quits.delete(asked);
      return hasQuit ? undefined : Buffer.from(`${answer(JSON.parse(read(path)), asked++)}\n`);
    };
    const { stdout } = await lab(flags, '', { read: type });
    if (!hasQuit) return { ending: stdout.trimEnd().split('\n').at(-1), save: read(path) };
  }
}

const seeds = fc.nat().map(String);
const picks = fc.array(fc.nat(), { minLength: 7, maxLength: 7 });

test.each([
  [
    'bowling',
    finishedGames().map((game) => [
      ['bowling'],
      (_, asked) => ['Al', ...movesOf(game).map(markOf), 'done'][asked],
    ]),
  ],
  [
    'a lane',
    fc
      .nat(5)
      .map((pins) => [
        ['bowling', '--players', 'Al,Bo'],
        (_, asked) => (asked % 7 === 6 ? 'u' : (pins + asked) % 6),
      ]),
  ],
  [
    'Pig',
    fc
      .tuple(
        seeds,
        picks,
        fc.constantFrom('--first computer', '--players Al,hold9,Bo', '--variant one-die'),
      )
      .map(([seed, picked, flags]) => [
        ['pig', '--goal', '40', '--seed', seed, ...flags.split(' ')],
        (_, asked) => (picked[asked % 7] % 2 ? 'y' : 'n'),
      ]),
  ],
  [
    'Entrap',
    fc
      .tuple(seeds, picks, fc.constantFrom('--first computer --level easy', '--players Al,Bo'))
      .map(([seed, picked, flags]) => [
        ['entrap', '--random-start', '--seed', seed, ...flags.split(' ')],
        (saved, asked) => {
          const steps = legalMoves(positionsOf(saved).at(-1));
          return asked === 4 ? 'u' : formatMove(steps[picked[asked % 7] % steps.length]);
        },
      ]),
  ],
])('%s, left and resumed at any points, ends as in one sitting', async (_, games) => {
  const law = fc.asyncProperty(
    games,
    fc.array(fc.nat(20), { minLength: 1 }),
    async ([args, answer], quits) => {
      expect(await playOut(args, answer, new Set(quits))).toEqual(
        await playOut(args, answer, new Set()),
      );
    },
  );
  await fc.assert(law, { numRuns: 12 });
});

test.each([
  ['bowling', `2 ${'X '.repeat(21)}`, 'Ada scored 266.\nBo scored 279.'],
  ['pig', 'n\n'.repeat(99), 'The computer wins, 105 to 22.'],
  ['entrap', lines('01', 'q'), 'The computer moves to 21.'],
])('the format 1 save of %s goes on as it always did', async (game, input, words) => {
  expect((await lab([game, '--resume', file(`${game}.json`, kept(game))], input)).stdout).toContain(
    words,
  );
});

describe('a bad save is refused with the cause, and left as it is', () => {
  const edited = (changes) => JSON.stringify({ ...JSON.parse(kept('pig')), ...changes });
  test.each([
    ['not whole JSON', kept('pig').slice(0, 50)],
    ['empty', ''],
    ['not a save', 'null'],
    ['a save of "entrap"', kept('entrap')],
    ['a newer lab', edited({ format: 2 })],
    ['"goal" is missing or wrong', edited({ settings: {} })],
    ['"players" is missing or wrong', edited({ players: [1, 2] })],
    ['damaged: There is nothing to hold', edited({ moves: ['hold'] })],
    ['larger than 1 MB', edited({ padding: ' '.repeat(1e6) })],
  ])('%s', async (cause, text) => {
    const path = file('bad.json', text);
    for (const args of [
      ['--resume', path],
      ['review', path],
    ]) {
      expect(await lab(['pig', ...args])).toEqual({
        stdout: '',
        stderr: expect.stringContaining(cause),
        status: 1,
      });
    }
    expect(read(path)).toBe(text);
  });
});

test('--save overwrites nothing, not even through a link', async () => {
  const [essay, link] = [file('essay.txt', 'mine'), newPath()];
  symlinkSync(join(folder, 'nowhere'), link);
  for (const path of [essay, link, join(folder, 'no/folder')])
    expect(await lab(['bowling', '--save', path])).toMatchObject({ stdout: '', status: 1 });
  expect([read(essay), existsSync(join(folder, 'nowhere'))]).toEqual(['mine', false]);
});

test('a flag may repeat a save, but not contradict it', async () => {
  const resume = (...flags) =>
    lab(['pig', '--resume', file('again.json', kept('pig')), ...flags], 'q');
  expect((await resume('--seed', '7')).status).toBe(0);
  for (const flags of ['--goal 50', '--opponent hold5', '--players A,B', '--dice 1'])
    expect((await resume(...flags.split(' '))).status).toBe(2);
});

test('a save never makes code run', async () => {
  const ran = join(folder, 'ran');
  const bot = file(
    'bot.mjs',
    `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(ran)}, ''); export default () => 'hold';`,
  );
  const path = file('code.json', kept('pig').replace('hold20', bot));
  expect(await built(['pig', '--resume', path], 'q')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('name it again'),
  });
  expect([(await built(['pig', 'review', path])).status, existsSync(ran)]).toEqual([0, false]);
  expect((await built(['pig', '--resume', path, '--opponent', bot], 'q')).status).toBe(0);
});

test('killed while it saves move after move, it leaves a save that opens', async () => {
  for (const size of [100, 400, 900]) {
    const path = newPath();
    const { child, finished } = start(['bowling', '--save', path]);
    child.stdin.write(`Al${' 1'.repeat(20)}\n`.repeat(400));
    await expect
      .poll(() => existsSync(path) && read(path).length > size, { interval: 1 })
      .toBe(true);
    child.kill('SIGKILL');
    await finished;
    expect((await lab(['bowling', '--resume', path], '')).stdout).toContain('Enter');
  }
});

test.skipIf(process.platform === 'win32')('with no room to write, the last good save stays', () => {
  const path = file('full.json', kept('bowling'));
  const drafts = () => readdirSync(folder).filter((name) => name.endsWith('.tmp'));
  const before = drafts();
  const command = [
    '-c',
    'ulimit -f 0; exec "$@"',
    'sh',
    process.execPath,
    BUILT,
    'bowling',
    '--resume',
    path,
  ];
  const { status, stderr } = spawnSync('sh', command, { input: '3 4 q', encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot save')]);
  expect([read(path), drafts()]).toEqual([kept('bowling'), before]);
});

describe('a review', () => {
  const review = async (game, path) =>
    JSON.parse((await built([game, 'review', path, '--json'])).stdout).mistakes;
  const { advise } = solve({ goal: 40 });

  test("of Pig gives the solver's cost of each of the people's mistakes", async () => {
    const path = newPath();
    await lab(
      ['pig', '--goal', '40', '--players', 'hold5,Al', '--dice', '3,3,2,2,3,3', '--save', path],
      lines('n', 'q'),
    );
    const { roll, hold } = advise(newGame({ goal: 40, scores: [6, 0], current: 1, turnTotal: 4 }));
    expect(await review('pig', path)).toEqual([
      {
        player: 1,
        scores: [6, 0],
        turnTotal: 4,
        chose: 'hold',
        best: 'roll',
        cost: expect.closeTo(roll - hold, 10),
      },
    ]);
    expect((await lab(['pig', 'review', path])).stdout).toMatch(
      /^Al made 1 mistake.*\n {2}At 0 to 6 with 4 at stake: held/,
    );
  });

  test('of Pig finds none in optimal play', async () => {
    for (const seed of ['1', '2', '3']) {
      const { save } = await playOut(
        ['pig', '--goal', '40', '--seed', seed],
        (saved) => advise(gameOf(saved)).action,
        new Set(),
      );
      expect(await review('pig', file('optimal.json', save))).toEqual([]);
    }
  });

  test('of Entrap shows the board and a winning step', async () => {
    const path = newPath();
    // Bo mirrors three times, and then walks into a corner.
    await lab(
      ['entrap', '--players', 'Ada,Bo', '--save', path],
      lines('11', '88', '01', '98', '10', '89', '20', '99'),
    );
    expect(await review('entrap', path)).toEqual([
      { turn: 7, chose: { row: 9, col: 9 }, best: { row: 7, col: 9 } },
    ]);
    expect((await built(['entrap', 'review', path])).stdout).toMatch(
      /┘\n.*\nAfter 7 turns: Bo moved to 99, which loses\. 79 wins\./,
    );
  });
});
