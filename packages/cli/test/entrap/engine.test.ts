import { join } from 'node:path';
import {
  isOver,
  legalMoves,
  newGame,
  parseBoard,
  play,
  randomStart,
  toMove,
  winner,
} from '@lab/entrap';
import { chooseMove } from '@lab/entrap/engine';
import { seededRandom } from '@lab/support';
import { expect, test } from 'vitest';
import { file, folder } from '../folder.ts';
import { built, lab, lines } from '../lab.ts';

// H has two cells to its left, or can take the door to the five that C needs.
const BOARD = lines('..H.....##', '###C######', new Array(8).fill('##########'));

/** A casual player, who steps to wherever has the most room around it. */
function casual(game) {
  const room = ({ row, col }) =>
    game.grid.filter(
      (blocked, cell) => !blocked && Math.hypot(Math.floor(cell / 10) - row, (cell % 10) - col) < 3,
    ).length;
  return legalMoves(game).toSorted((a, b) => room(b) - room(a))[0];
}

async function casualWins(level, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const random = seededRandom(seed);
    let game = newGame(seed % 2 === 0 ? randomStart(random) : {});
    while (!isOver(game))
      game = play(game, toMove(game) === 'player' ? casual(game) : chooseMove(game, level, random));
    if (winner(game) === 'player') wins++;
  }
  return wins / games;
}

test('each level is harder than the last, and a casual player often beats easy', async () => {
  const [random, easy, hard] = [
    await casualWins('random', 60),
    await casualWins('easy', 60),
    await casualWins('hard', 12),
  ];
  expect(random).toBeGreaterThan(easy + 0.15);
  expect(easy).toBeGreaterThan(Math.max(hard + 0.15, 0.33));
});

test('the expert warns that it cannot lose, and mirrors', async () => {
  const { stdout } = await lab('entrap --level expert --seed 1', lines('n', '33', '34', 'q'));
  expect(stdout).toMatch(/cannot lose[^]*--random-start[^]*moves to 66[^]*moves to 65/);
  expect(
    (await lab('entrap --level expert --seed 1 --random-start', lines('n', 'q'))).stdout,
  ).not.toContain('cannot lose');
});

test('a seeded game repeats, after an undo too', async () => {
  const { stdout } = await lab(
    'entrap --level hard --seed 3 --first player',
    lines('55*', 'u', '55*', 'q'),
  );
  const [first, again] = stdout.match(/moves to \d\d/g);
  expect(again).toBe(first);
});

test('? gives a hint, and asks again', async () => {
  const { stdout } = await lab('entrap --first computer --seed 1', lines('?', 'q'));
  const [, row, col] = /moves to (\d)(\d)/.exec(stdout);
  expect(stdout).toContain(
    `Hint: move to ${9 - row}${9 - col}. It wins, whatever the computer does.\nYour move`,
  );
});

test('analyze shows the board, which can be pasted back, and the verdict', async () => {
  const { stdout } = await lab('entrap analyze --movement orthogonal', BOARD);
  const [drawing, verdict] = stdout.split('\n\n');
  expect(drawing).toContain('0 │ h h H . . . . . ■ ■ │ 0');
  expect(parseBoard(drawing)).toEqual(parseBoard(BOARD));
  expect(verdict).toMatch(
    /H reaches 2 cells.*\nBest move for H: 03\nOutcome: H wins, proven.*\nExpected line: 03\n$/,
  );
});

test('analyze reads a file, for either side, as JSON', async () => {
  const path = file('board.txt', Buffer.from(`\ufeff${BOARD.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const flags = '--to-move computer --movement orthogonal --time 600 --json'.split(' ');
  const analysis = JSON.parse((await built(['entrap', 'analyze', path, ...flags])).stdout);
  expect(Object.keys(analysis)).toEqual(['move', 'outcome', 'line', 'depth', 'nodes']);
  expect(analysis).toMatchObject({ move: { row: 0, col: 3 }, outcome: 'win' });
});

test('analyze --all marks each step on a board that can be pasted back, and lists them', async () => {
  const { stdout } = await lab('entrap analyze --all --movement orthogonal', BOARD);
  const [drawing, list] = stdout.split('\n\n');
  expect(drawing).toContain('0 │ . L H W . . . . ■ ■ │ 0');
  expect(parseBoard(drawing)).toEqual(parseBoard(BOARD));
  expect(list).toBe('Steps for H, best first:\nW 03  wins, proven\nL 01  loses, proven\n');
  const json = await lab('entrap analyze --all --movement orthogonal --json', BOARD);
  expect(JSON.parse(json.stdout)).toEqual({
    moves: [
      { move: { row: 0, col: 3 }, outcome: 'win', score: expect.any(Number) },
      { move: { row: 0, col: 1 }, outcome: 'loss', score: expect.any(Number) },
    ],
  });
});

test('analyze --all stars the best step that is not proven', async () => {
  const open = lines('H.........', new Array(8).fill('..........'), '....C.....');
  const { stdout } = await lab('entrap analyze --all', open);
  expect(stdout).toMatch(/:\n\* \d\d {2}not proven, score [-+]?\d+\n(\+ .*\n){2}$/);
  expect(parseBoard(stdout.split('\n\n')[0])).toEqual(parseBoard(open));
});

test('review finds a step into a corner, though the position before it is unproven', async () => {
  const save = join(folder, 'cornered.json');
  const flags = '--first player --level easy --seed 3 --save'.split(' ');
  await lab(['entrap', ...flags, save], lines('11', '01', '10', '00'));
  expect(JSON.parse((await built(['entrap', 'review', save, '--json'])).stdout)).toEqual({
    mistakes: [],
    traps: [{ turn: 6, chose: { row: 0, col: 0 }, best: { row: 2, col: expect.any(Number) } }],
    turningPoint: expect.objectContaining({ proven: false }),
  });
  expect((await built(['entrap', 'review', save])).stdout).toMatch(
    /moved to 00, which loses\. 2\d is not proven to lose\.[^]*1 step walked into a trap/,
  );
});

test('review gives the turning point when nothing is proven, and calls it an estimate', async () => {
  const save = join(folder, 'cheated.json');
  const flags = '--first player --level easy --seed 3 --save'.split(' ');
  await lab(['entrap', ...flags, save], lines('33', '44', '45', '09*'));
  const { turningPoint } = JSON.parse((await built(['entrap', 'review', save, '--json'])).stdout);
  expect(turningPoint).toMatchObject({ turn: 6, chose: { cheat: true }, proven: false });
  expect((await built(['entrap', 'review', save])).stdout).toContain(
    `moved to 09*, the turning point by the engine's estimate. ${turningPoint.best.row}${turningPoint.best.col} looks better.`,
  );
});

test.each([
  ['', BOARD.replace('###C#', '##xC#'), 'stdin: Row 1: "x" is not a cell', 1],
  ['', BOARD.replace('..H.', '.#H#'), 'the player is entrapped', 1],
  ['', '', 'empty', 1],
  ['--time 0', BOARD, 'seconds above 0', 2],
])('analyze refuses bad input (%#)', async (flags, board, cause, status) => {
  expect(await lab(`entrap analyze ${flags}`, board)).toEqual({
    stdout: '',
    stderr: expect.stringContaining(cause),
    status,
  });
});
