import { isOver, legalMoves, newGame, parseGame, play, score, scorecard } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import { chancesOfWinning, needed, needOnLane, skillOf } from '@lab/bowling/odds';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../scripts/measure.ts';
import { sum } from '../plain.ts';

const skill = skillOf({ average: 170 });
const nines = (frames, rest = '') => ({ game: parseGame('9- '.repeat(frames) + rest), skill });

function finish(start, { firstBall, secondBall }, random) {
  let game = start;
  let fresh = game.rolls.reduce((was, pins) => !was || pins === 10, true);
  while (!isOver(game)) {
    let draw = random();
    const row = fresh ? firstBall : secondBall[10 - game.rolls.at(-1)];
    const pins = row.findIndex((chance) => (draw -= chance) < 0);
    game = play(game, pins);
    fresh = !fresh || pins === 10;
  }
  return score(game);
}

test.each(['traditional', 'current-frame'])('%s chances agree with a simulation', (scoring) => {
  const bowlers = [
    ['X 7/ 9- X 81 7/ 9- 8', 170, 0],
    ['9- 9- X 72 7/ 81 X', 140, 12],
    ['81 7- 63 9/ 7- 8- X', 110, 45],
  ].map(([marks, average, handicap]) => ({
    game: parseGame(marks, { scoring }),
    skill: skillOf({ average }),
    handicap,
  }));
  const rounds = 20_000;
  const random = seeded(1);
  const tally = [0, 0, 0, 0];
  for (let round = 0; round < rounds; round++) {
    const scores = bowlers.map((it) => finish(it.game, it.skill, random) + it.handicap);
    const top = Math.max(...scores);
    tally[scores.indexOf(top) === scores.lastIndexOf(top) ? scores.indexOf(top) : 3]++;
  }
  const { wins, tie } = chancesOfWinning(bowlers);
  expect(sum(wins) + tie).toBeCloseTo(1, 12);
  [...wins, tie].forEach((chance, at) => {
    const standardError = Math.sqrt((chance * (1 - chance)) / rounds);
    expect(Math.abs(tally[at] / rounds - chance)).toBeLessThan(4 * standardError);
  });
});

test('what is certain is exactly 1 or 0', () => {
  expect(chancesOfWinning([nines(0)])).toEqual({ wins: [1], tie: 0 });
  expect(chancesOfWinning([nines(10), nines(10), nines(10)])).toEqual({ wins: [0, 0, 0], tie: 1 });
  const helped = { ...nines(3), handicap: 400 };
  expect(chancesOfWinning([nines(1), helped, nines(1)])).toEqual({ wins: [0, 1, 0], tie: 0 });
});

const best = (game) =>
  isOver(game) ? score(game) : Math.max(...legalMoves(game).map((pins) => best(play(game, pins))));

test.each(['traditional', 'current-frame'])('%s needs agree with a search', (scoring) => {
  const check = ({ rolls }, left) => {
    const game = newGame({ scoring, rolls: rolls.slice(0, rolls.length - left) });
    fc.pre((scorecard(game).next?.frame ?? 10) >= 9);
    const bests = legalMoves(game).map((pins) => best(play(game, pins)));
    for (const target of [0, 301, ...bests, ...bests.map((most) => most + 1)]) {
      expect(needed(game, target) ?? -1).toBe(bests.findIndex((most) => most >= target));
    }
  };
  fc.assert(fc.property(finishedGames({ scoring }), fc.nat(4), check), { numRuns: 40 });
});

test.each([
  ['nothing before the ninth', [nines(8), nines(7)], undefined],
  ['nothing alone', [nines(9)], undefined],
  ['nothing at the end', [nines(10), nines(10)], undefined],
  ['nothing once it is won', [nines(10), nines(9, 'X')], undefined],
  ['nothing once it is lost', [{ ...nines(10), handicap: 22 }, nines(9)], undefined],
  ['a spare to win', [nines(10), nines(9, '7')], { bowler: 1, goal: 'win', target: 91, pins: 3 }],
  ['the lead', [nines(9, '7'), { ...nines(9), handicap: 15 }], { goal: 'lead', target: 97 }],
  ['a tie', [{ ...nines(10), handicap: 21 }, nines(9)], { goal: 'tie', target: 111, pins: 10 }],
  ['less with a handicap', [nines(10), { ...nines(9), handicap: 5 }], { target: 86, pins: 0 }],
])('the bowler who is up needs %s', (_, bowlers, need) => {
  expect(needOnLane(bowlers)).toEqual(need && expect.objectContaining(need));
});
