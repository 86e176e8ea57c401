import { check, formatBoard, isOver, legalMoves, newGame, play, toMove } from '@lab/entrap';
import { finishedGames, games, playthroughs, refusedMoves } from '@lab/entrap/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterexamples, seedsThatFind, seedsThatShrink } from '../../../../checks/faults.ts';
import { codeOf } from '../../../../checks/refusal.ts';

/** The list of steps as a student writes it, with each test open to a fault. */
const SOUND = {
  onBoard: (row, col) => row >= 0 && row <= 9 && col >= 0 && col <= 9,
  passes: () => true,
  goesOn: () => true,
};

function studentSteps(game, fault) {
  const rules = { ...SOUND, ...fault };
  const from = game[toMove(game)];
  const isFree = (row, col) => rules.onBoard(row, col) && game.grid[10 * row + col] === false;
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [from.row + down, from.col + across]))
    .filter(([row, col]) => isFree(row, col) && rules.goesOn(game))
    .filter(([row, col]) => rules.passes(isFree(from.row, col) || isFree(row, from.col)));
}

const agrees = (fault?) => (moves) => {
  let game = newGame();
  return moves.every((move) => {
    game = play(game, move);
    const steps = legalMoves(game).map(({ row, col }) => [row, col]);
    return String(studentSteps(game, fault)) === String(steps);
  });
};

const WRAPS = { onBoard: (_, col) => col >= 0 };

test('the sound program is never accused', () => {
  fc.assert(fc.property(playthroughs(), agrees()), { numRuns: 500 });
});

test.each([
  ['the right edge wraps round', WRAPS],
  ['the last row is off the board', { onBoard: (row, col) => SOUND.onBoard(row, col) && row < 9 }],
  [
    'the top right corner is off the board',
    { onBoard: (row, col) => SOUND.onBoard(row, col) && !(row === 0 && col === 9) },
  ],
  ['a king cannot slip between two blocks', { passes: (hasRoom) => hasRoom }],
  ['a third cheat loses', { goesOn: (game) => game.cheatCtr < 3 }],
  ['the game stops a turn before the board is full', { goesOn: (game) => game.turnCtr < 97 }],
])('finds that %s', (_, fault) => {
  expect(seedsThatFind(playthroughs(), agrees(fault))).toBeGreaterThanOrEqual(95);
});

test.each([
  ['a nearly full board', (game) => !isOver(game) && game.turnCtr >= 90],
  ['a side entrapped with room to spare', (game) => isOver(game) && game.turnCtr < 60],
  [
    'the player out of cheats',
    (game) =>
      toMove(game) === 'player' &&
      check(game, { row: 0, col: 0, cheat: true })?.code === 'cannot-cheat',
  ],
])('games() finds %s', (_, has) => {
  expect(seedsThatFind(games(), (game) => !has(game))).toBeGreaterThanOrEqual(95);
});

test('a counterexample shrinks to a short game', () => {
  // Four steps each are the fewest in which a piece walls itself into a corner.
  for (const moves of counterexamples(playthroughs(), () => false)) expect(moves).toHaveLength(8);
  const shrunk = counterexamples(playthroughs(), agrees(WRAPS));
  for (const moves of shrunk) expect(moves.length).toBeLessThanOrEqual(12);
});

test('games() shrinks to the fewest moves', () => {
  // From row 7 the computer needs two steps, and it moves second.
  const holds = ({ computer }) => computer.row < 9;
  expect(seedsThatShrink(games(), holds, ({ turnCtr }) => turnCtr === 4)).toBeGreaterThanOrEqual(
    18,
  );
});

// The nearer piece needs 2 steps to its own corner and 7 to a side one, and then the turn again.
test.each([
  [0, 0, 4],
  [0, 9, 14],
  [9, 0, 14],
  [9, 9, 5],
])('games() puts the piece to move on %i%i, and shrinks to %i turns', (row, col, fewest) => {
  const holds = (game) => game[toMove(game)].row !== row || game[toMove(game)].col !== col;
  expect(seedsThatFind(games(), holds)).toBeGreaterThanOrEqual(98);
  const isShort = ({ turnCtr }) => turnCtr <= fewest;
  expect(seedsThatShrink(games(), holds, isShort)).toBeGreaterThanOrEqual(19);
});

test.each([
  ['games', games, (game) => game.cheatCtr > 0],
  ['finishedGames', finishedGames, (game) => game.cheatCtr > 0],
  ['playthroughs', playthroughs, (moves) => moves.some(({ cheat }) => cheat)],
  ['refusedMoves', refusedMoves, ({ game, move }) => game.cheatCtr > 0 || 'cheat' in move],
])('%s has cheats unless they are left out, even while shrinking', (_, generator, hasCheat) => {
  expect(fc.sample(generator(), 100).some(hasCheat)).toBe(true);
  const honest = generator(undefined, { cheats: false });
  const tried = fc.sample(honest, 200);
  // Failing for every third value sends the shrinker down many paths.
  fc.check(fc.property(honest, (value) => tried.push(value) % 3 !== 0 || tried.length > 400));
  expect(tried.filter(hasCheat)).toEqual([]);
  for (const kinds of [{ cheats: 'no' }, { cheat: false }, false, null])
    expect(codeOf(() => generator({}, kinds))).toBe('invalid-options');
});

test('a counterexample prints as a board, or as moves', () => {
  const [game] = fc.sample(games(), 1);
  expect(fc.stringify(game)).toContain(formatBoard(game));
  expect(fc.stringify(fc.sample(playthroughs(), 1)[0])).toMatch(/^(\d\d\*? ?)+$/);
});
