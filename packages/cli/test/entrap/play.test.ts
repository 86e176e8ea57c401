import { newGame, parseBoard } from '@lab/entrap';
import { expect, test } from 'vitest';
import { lab, lines } from '../lab.ts';

const boardsIn = (stdout) => stdout.match(/^ {4}0 1 [^]*?\n {4}0 1 .*$/gm);
const repliesIn = (stdout) => stdout.match(/The computer moves to \d\d\./g);

test('a whole game: two cheats into a corner that the player has walled off', async () => {
  const { stdout, stderr, status } = await lab(
    'entrap --seed 1',
    lines('n', '11', '01', '10*', '00c'),
  );
  await expect(stdout).toMatchFileSnapshot('../golden/entrap.txt');
  expect(stdout).toContain('You cheat, and jump to 10.');
  expect(stdout).toMatch(
    /You cheated 2 times\.\nYou are entrapped\. The computer wins after 8 turns\.\n$/,
  );
  expect([stderr, status]).toEqual(['', 0]);
});

test('the player can win', async () => {
  const snake = [2, 1, 0].flatMap((row) => {
    const cells = Array.from({ length: 10 }, (_, col) => `${row}${col}`);
    return row === 1 ? cells.reverse() : cells;
  });
  const { stdout } = await lab(
    'entrap --seed 1 --first player --movement orthogonal',
    lines(snake.slice(3)),
  );
  const turns = 2 * repliesIn(stdout).length + 1;
  expect(stdout.split('\n').at(-2)).toBe(
    `The computer is entrapped. You win after ${turns} turns.`,
  );
});

test.each(['', '--ascii'])('the drawing can be pasted back %s', async (flag) => {
  const [board] = boardsIn((await lab(`entrap --first player --seed 1 ${flag}`, 'q')).stdout);
  expect(newGame(parseBoard(board))).toEqual(newGame());
  expect(/^[ -~\n]*$/.test(board)).toBe(flag === '--ascii');
});

test('undo restores the board and chance, so the same move gets the same reply', async () => {
  const { stdout, stderr } = await lab(
    'entrap --first player --seed 5',
    lines('u', '55*', 'U', '55*', 'u', '55*', 'q'),
  );
  const boards = boardsIn(stdout);
  expect(boards).toEqual([0, 1, 0, 1, 0, 1].map((index) => boards[index]));
  expect(stderr).toBe('There is no move to undo.\n');
});

test('bad answers are explained, and change nothing', async () => {
  const bad = await lab('entrap --seed 2', lines('maybe', 'Y', '22', '99', 'up', '33', 'q'));
  const good = await lab('entrap --seed 2 --first computer', lines('33', 'q'));
  expect(boardsIn(bad.stdout)).toEqual(boardsIn(good.stdout));
  expect(bad.stderr).toMatch(
    /not an answer.*\n.*22 is blocked.*\n.*99 is more than one step.*\n.*not a move/,
  );
});

test('--random-start follows the seed', async () => {
  const start = async (seed) =>
    boardsIn((await lab(`entrap --random-start --first player --seed ${seed}`, 'q')).stdout)[0];
  expect(await start(1)).toBe(await start(1));
  expect(await start(1)).not.toBe(await start(2));
});
