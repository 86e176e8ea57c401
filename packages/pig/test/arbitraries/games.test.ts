import { newGame, play, replay } from '@lab/pig';
import { games, playthroughs } from '@lab/pig/arbitraries';
import * as fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { counterexamples, seedsThatFind, seedsThatShrink } from '../../../../checks/faults.ts';

/** Pig as a student writes it, with each step open to a fault. */
const SOUND = {
  wipes: (dice) => dice[0] === 1 && dice[1] === 1,
  wiped: () => 0,
  busts: (dice) => dice.includes(1),
  wins: (total, goal) => total >= goal,
  next: (current, players) => (current + 1) % players,
};

function studentPlay(game, move, fault) {
  const steps = { ...SOUND, ...fault };
  const { goal, scores, current, turnTotal } = game;
  const score = scores[current];
  const end = (banked, next = steps.next(current, scores.length)) => ({
    ...game,
    scores: scores.with(current, banked),
    current: next,
    turnTotal: 0,
  });
  if (move === 'hold') return end(score + turnTotal);
  if (steps.wipes(move, turnTotal)) return end(steps.wiped(score));
  if (steps.busts(move)) return end(score);
  const total = move.reduce((a, b) => a + b, turnTotal);
  return steps.wins(score + total, goal, score)
    ? end(score + total, current)
    : { ...game, turnTotal: total };
}

const agrees = (options, fault?) => (moves) => {
  let game = newGame(options);
  return moves.every((move) =>
    isDeepStrictEqual(studentPlay(game, move, fault), (game = play(game, move))),
  );
};

const THREE = { variant: 'one-die', goal: 30, scores: [0, 0, 0] };
const HIGH_WIPE = { wiped: (score) => (score >= 90 ? score : 0) };

test.each([[{}], [THREE]])('the sound program is never accused, with %j', (options) => {
  fc.assert(fc.property(playthroughs(options), agrees(options)), { numRuns: 500 });
});

test.each([
  ['landing exactly on the goal does not win', {}, { wins: (total, goal) => total > goal }],
  ['passing the goal does not win', {}, { wins: (total, goal) => total === goal }],
  ['one point short wins', {}, { wins: (total, goal) => total >= goal - 1 }],
  ['a win from 0 is missed', {}, { wins: (total, goal, score) => score > 0 && total >= goal }],
  ['two 1s spare a score of 90', {}, HIGH_WIPE],
  ['two 1s spare a first roll', {}, { wipes: (dice, total) => total > 0 && SOUND.wipes(dice) }],
  ['only the first die can bust', {}, { busts: (dice) => dice[0] === 1 }],
  ['the third player is skipped', THREE, { next: (current) => 1 - current }],
])('finds that %s', (_, options, fault) => {
  expect(seedsThatFind(playthroughs(options), agrees(options, fault))).toBeGreaterThanOrEqual(95);
});

test.each([
  ['a hold exactly on the goal', (total, move) => total === 100 && move === 'hold'],
  ['a 1 past the goal', (total, move) => total > 100 && move.includes(1)],
  ['more points past the goal', (total, move) => total > 100 && move[0] > 1 && move[1] > 1],
])('games that are won by holding have %s', (_, isWanted) => {
  const start = { winBy: 'holding' };
  const has = (moves) => {
    const positions = replay({ game: 'pig', start, moves });
    const totals = positions.map(({ scores, current, turnTotal }) => scores[current] + turnTotal);
    return moves.some((move, at) => isWanted(totals[at], move));
  };
  expect(fc.sample(playthroughs(start), 300).filter(has).length).toBeGreaterThan(10);
});

test('a counterexample shrinks to the few moves that matter', () => {
  // Nine rolls are the fewest that make 100.
  for (const moves of counterexamples(playthroughs(), () => false)) expect(moves).toHaveLength(9);
  // Eight to make 90, a hold, the other's turn, two 1s and nine to win make 20.
  const shrunk = counterexamples(playthroughs(), agrees({}, HIGH_WIPE));
  for (const moves of shrunk) expect(moves.length).toBeLessThanOrEqual(25);
});

test('games() shrinks to the fewest points', () => {
  const isSmallest = ({ scores, turnTotal }) => String([scores, turnTotal]) === '0,20,0';
  expect(
    seedsThatShrink(games(), ({ scores }) => scores[1] < 20, isSmallest),
  ).toBeGreaterThanOrEqual(18);
});

test('a counterexample prints in words', () => {
  const [game] = fc.sample(games({ scores: [100, 7] }), 1);
  expect(fc.stringify(game)).toBe('100 to 7, and player 0 has won (two-dice to 100)');
  expect(fc.stringify(fc.sample(playthroughs(), 1)[0])).toMatch(/^(\d\+\d|hold| )+$/);
});
