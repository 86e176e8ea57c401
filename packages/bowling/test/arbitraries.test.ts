import { formatGame, isOver, newGame, play, score, scorecard } from '@lab/bowling';
import {
  finishedGames,
  games,
  gamesAbout,
  playthroughs,
  refusedMoves,
} from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterexamples, seedsThatFind, seedsThatShrink } from '../../../checks/faults.ts';
import { FAULTS, studentScore } from './faulty-scorers.ts';
import { sum, TENTHS } from './plain.ts';

const agrees = (fault?) => (game) => studentScore(game.rolls, fault) === score(game);

test('the sound scorer is never accused', () => {
  fc.assert(fc.property(finishedGames(), agrees()), { numRuns: 5000 });
});

test.each(Object.entries(FAULTS))('finds that %s', (_, fault) => {
  expect(seedsThatFind(finishedGames(), agrees(fault))).toBeGreaterThanOrEqual(95);
});

test('a counterexample shrinks to the few balls that matter', () => {
  const fault = FAULTS['a miss and then ten is a strike'];
  for (const game of counterexamples(finishedGames(), agrees(fault))) {
    expect(sum(game.rolls)).toBeLessThanOrEqual(12);
    expect(formatGame(game)).toMatch(/^(-- )*-\/ /);
  }
  for (const game of counterexamples(finishedGames(), () => false)) {
    expect(formatGame(game)).toBe('-- -- -- -- -- -- -- -- -- --');
  }
});

test('every tenth frame can come up', () => {
  const sample = fc.sample(finishedGames({ rolls: new Array(18).fill(0) }), 20_000);
  const tenths = sample.map(({ rolls }) => String(rolls.slice(18)));
  expect(new Set(tenths)).toEqual(new Set(TENTHS.map(String)));
});

test.each([
  ['no ball', (game) => game.rolls.length === 0],
  ['a fill ball to come', (game) => scorecard(game).next?.roll === 3],
  ['a foul', (game) => game.fouls.length > 0],
  ['a split', (game) => game.splits.length > 0],
  ['no ball to come', isOver],
])('games() finds a game with %s', (_, has) => {
  expect(seedsThatFind(games(), (game) => !has(game))).toBeGreaterThanOrEqual(95);
});

test('games go on from the balls given', () => {
  const options = { scoring: 'current-frame', rolls: [10, 0], fouls: [1] };
  const law = fc.property(fc.oneof(games(options), finishedGames(options)), (game) => {
    expect([game.scoring, formatGame(game).slice(0, 3)]).toEqual(['current-frame', 'X F']);
  });
  fc.assert(law);
});

test('games() shrinks a spare to a game of two balls', () => {
  const noSpare = (game) => scorecard(game).frames.every(({ marks }) => marks[1] !== '/');
  expect(
    seedsThatShrink(games(), noSpare, ({ rolls }) => rolls.length === 2),
  ).toBeGreaterThanOrEqual(18);
});

/** Right, except that the first of two strikes misses the ball after the second. */
function dropsNoBonus({ rolls }) {
  let at = 0;
  for (let frame = 1; frame < 10; frame++, at += rolls[at] === 10 ? 1 : 2) {
    if (rolls[at] === 10 && rolls[at + 1] === 10 && rolls[at + 2] > 0) return false;
  }
  return true;
}

test('games() shrinks the dropped bonus of a double to X X 1', () => {
  const isSmallest = (game) => formatGame(game) === 'X X 1';
  expect(seedsThatShrink(games(), dropsNoBonus, isSmallest)).toBeGreaterThanOrEqual(19);
});

test('a strike or a spare in a finished game shrinks to fewer pins', () => {
  for (const game of counterexamples(finishedGames(), dropsNoBonus))
    expect(formatGame(game)).toMatch(/^(-- )*X X ?1[-1]?( --)*$/);
});

test.each([
  ['fouls', 'splits', false],
  ['splits', 'fouls', false],
  ['splits', 'fouls', true],
])('%s can be left out while %s stay, with pins %s', (without, other, pins) => {
  const extras = { [without]: false, pins };
  const positions = refusedMoves({}, extras).map(({ game }) => game);
  for (const generator of [games({}, extras), finishedGames({}, extras), positions]) {
    const sample = fc.sample(generator, 100);
    expect(sample.flatMap((game) => game[without])).toEqual([]);
    expect(sample.flatMap((game) => game[other])).not.toEqual([]);
  }
});

test('with no fouls or splits, every move is a whole number', () => {
  const extras = { fouls: false, splits: false };
  const refused = fc.sample(refusedMoves({}, extras), 300);
  const moves = [...refused.map(({ move }) => move), ...fc.sample(playthroughs({}, extras)).flat()];
  expect(moves.filter((move) => !Number.isInteger(move))).toEqual([]);
  expect(new Set(refused.map(({ code }) => code)).size).toBe(3);
});

test('playthroughs keep their fouls and splits', () => {
  const played = fc.sample(playthroughs(), 50).map((moves) => moves.reduce(play, newGame()));
  expect(played).toEqual(fc.sample(finishedGames(), 50));
});

test('a counterexample prints as notation', () => {
  const [game] = fc.sample(finishedGames(), 1);
  expect(fc.stringify(game)).toBe(`"${formatGame(game)}"`);
});

// One letter for each frame: open, spare or strike.
test.each([
  ['open-frames', /^o{10}$/],
  ['spares', /^(?=.*\/)(o|\/o)+$/],
  ['strikes', /^(?=.*X)(o|Xo)+$/],
  ['streaks', /[X/]{2}.*o$/],
  ['tenth-frame', /^o{9}.$/],
  ['last-frames', /^(o{7}[X/]{2}.|X{10})$/],
])('games about %s stay within it, shrunk or not', (topic, pattern) => {
  const kindOf = (frame) => (frame[0] === 'X' ? 'X' : frame[1] === '/' ? '/' : 'o');
  const shrunk = counterexamples(gamesAbout(topic), () => false);
  for (const game of [...fc.sample(gamesAbout(topic), 300), ...shrunk]) {
    expect(formatGame(game).split(' ').map(kindOf).join('')).toMatch(pattern);
    expect([isOver(game), game.fouls, game.splits]).toEqual([true, [], []]);
  }
});

test('refusedMoves finds a validator that accepts a tenth frame of X38', () => {
  const accepts = (game, pins) => {
    const { next, frames } = scorecard(game);
    const afterStrike = next?.frame === 10 && frames[9].rolls[0] === 10;
    return (
      Number.isInteger(pins) && pins >= 0 && pins <= (afterStrike ? 10 : (next?.standing ?? -1))
    );
  };
  expect(
    seedsThatFind(refusedMoves(), ({ game, move }) => !accepts(game, move)),
  ).toBeGreaterThanOrEqual(95);
});
