import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOver, newGame, play, winner } from '@lab/entrap';
import { expect, test } from 'vitest';
import { file, folder } from '../folder.ts';
import { built, lab } from '../lab.ts';

function savesIn(name) {
  return Object.fromEntries(
    readdirSync(join(folder, name)).map((save) => [
      save,
      JSON.parse(readFileSync(join(folder, name, save), 'utf8')),
    ]),
  );
}

test.each(['king', 'orthogonal'])(
  'the replays of %s games give the standings',
  async (movement) => {
    const flags = ['--seed', '3', '--games', '4', '--movement', movement, '--json'];
    const { stdout } = await lab([
      'entrap',
      'match',
      'easy',
      'random',
      ...flags,
      '--replays',
      join(folder, movement),
    ]);
    const saves = savesIn(movement);
    expect(Object.keys(saves)).toEqual([1, 2, 3, 4].map((game) => `easy-random-${game}.json`));
    const winners = Object.values(saves).map(({ settings, players, moves }) => {
      const end = moves.reduce(play, newGame({ movement, ...settings.start }));
      expect(isOver(end)).toBe(true);
      return players[winner(end) === 'player' ? 0 : 1];
    });
    expect(winners.filter((name) => name === 'easy')).toHaveLength(
      JSON.parse(stdout).matches[0].wins,
    );
  },
);

test('names make safe file names, and a game that a disqualification ends is kept', async () => {
  const bot = '-$(Zoë) \x1b:*.mjs';
  file(bot, 'export default () => 0;');
  await built(
    ['entrap', 'match', 'easy', 'Easy', 'easy', `./${bot}`, '--games', '2', '--replays', 'odd'],
    '',
    {},
    folder,
  );
  const saves = savesIn('odd');
  expect(
    Object.keys(saves)
      .map((name) => name.toLowerCase())
      .sort(),
  ).toEqual([
    ...['1-2', '1-3', '1', '2-2', '2-3', '2'].map((end) => `easy-easy-${end}.json`),
    'easy-zoë_mjs-1.json',
  ]);
  expect(saves['easy-Zoë_mjs-1.json'].moves).toHaveLength(1);
  expect(await lab(['entrap', 'review', join(folder, 'odd', 'easy-Zoë_mjs-1.json')])).toMatchObject(
    { stdout: expect.stringContaining('from a proven win'), status: 0 },
  );
});

test.each([
  null,
  7,
  { player: { row: 1, col: 1 } },
  { player: { row: 10, col: 1 }, computer: { row: 0, col: 0 } },
])('a start of %j is damage', async (start) => {
  const settings = {
    level: 'random',
    first: 'player',
    randomStart: false,
    movement: 'king',
    seed: 1,
    opponent: null,
    start,
  };
  const save = file(
    'damaged.json',
    JSON.stringify({ format: 1, game: 'entrap', settings, players: ['A', 'B'], moves: [] }),
  );
  expect(await lab(['entrap', 'review', save])).toMatchObject({
    stderr: expect.stringContaining('It is damaged'),
    status: 1,
  });
});

test('a folder that cannot be written is named', async () => {
  expect(
    await lab(['entrap', 'match', 'easy', 'random', '--replays', file('taken', '')]),
  ).toMatchObject({
    stderr: expect.stringMatching(/taken.*Cannot write it/),
    status: 1,
  });
});
